/** The game record: one for each game, and the only thing that stats are made from. `docs/formats.md` has its fields. */

import { addDays } from "./days.ts";
import { modeOf, rulesOf } from "./facts.ts";
import { sortedBy } from "./lists.ts";
import { emptyNotebook, type Notebook } from "./notebook.ts";
import type { Difficulty, Review, Status, Turn } from "./types.ts";

export const RECORD_FORMAT = 8;
/** A duel's opponent who is at the same device. */
export const PERSON = "person";
/** The mode of live rooms, and a duel's opponent in one. */
export const LIVE = "live";

export type Figures = Pick<Review, "par" | "loss" | "luck" | "exact" | "skill">;

export interface Summary extends Figures {
  /** The techniques that were overlooked. */
  missed?: string[];
  /** Rows, from 0. */
  costly?: number[];
}

/** In a duel, the side that is not the player's. */
export interface OtherSide {
  opponent: string;
  /** A live one's nickname. */
  name?: string;
  starts: boolean;
  /** From 0 to 1, for the computer's draws. */
  seed?: number;
  /** The secret that it guesses at, scrambled. */
  hidden: string;
  turns: Turn[];
  notebook: Notebook;
  resigned?: boolean;
}

export interface GameRecord {
  format: number;
  id: string;
  mode: string;
  rules: string;
  difficulty: Difficulty;
  day: string | null;
  /** The time of the first move, and until then of the record's making. */
  started: string;
  finished: string | null;
  /** A friend's secret, or that of a game from before format 3. */
  token: string | null;
  /** The scrambled secret, while the game is in play. */
  hidden?: string | null;
  turns: Turn[];
  /** Guesses that wait for their replies. */
  pending: string[];
  status: Status;
  secret: string | null;
  hints: number;
  /** The latest one, with its row from 0. A nudge has no guess. */
  hint?: { row: number; guess: string | null } | null;
  hard?: boolean;
  /** How many rows had a guess that was warned of. In a puzzle, how many answers were wrong. */
  warnings?: number;
  warnedRow?: number;
  /** Of two players, the one who guessed. */
  player?: number;
  notebook: Notebook;
  review: Summary | null;
  /** Those of the review's costly rows that have since been got right. */
  mastered?: number[];
  /** The first so many turns are its clues. */
  puzzle?: { level: number; rows: number };
  /** A day's puzzle that has only been looked at. Its clues do not make it begun. */
  untouched?: boolean;
  duel?: OtherSide;
  /** The live room that referees it. */
  room?: { code: string; round: number };
  resigned?: boolean;
  /** The stored name of `hasLostSecret`. */
  stranded?: boolean;
}

// Plain HTTP has no crypto.randomUUID.
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Tabs and devices agree on it. */
export function datedId(mode: string, rules: string, day: string, attempt: number): string {
  return `${mode}:${rules}:${day}:${attempt}`;
}

export interface Beginning {
  difficulty?: Difficulty;
  day?: string | null;
  attempt?: number;
  token?: string | null;
}

export function newRecord(mode: string, rules: string, time: string, beginning: Beginning = {}): GameRecord {
  const { difficulty = "normal", day = null, attempt = 1, token = null } = beginning;
  return {
    format: RECORD_FORMAT,
    id: day ? datedId(mode, rules, day, attempt) : randomId(),
    mode,
    rules,
    difficulty,
    day,
    started: time,
    finished: null,
    token,
    hidden: null,
    turns: [],
    status: "playing",
    secret: null,
    hints: 0,
    notebook: emptyNotebook(),
    review: null,
    pending: [],
    resigned: false,
    stranded: false,
  };
}

/** The server has a new key or seed, so nobody can referee the game. It is neither won nor lost. */
export function hasLostSecret(record: GameRecord): boolean {
  return Boolean(record.stranded);
}

export function withLostSecret(record: GameRecord): GameRecord {
  return { ...record, stranded: true };
}

export function attemptOf({ id }: GameRecord): number {
  return Number(/:(\d+)$/.exec(id)?.[1] ?? 1);
}

export function withoutAttempt(id: string): string {
  return id.replace(/:\d+$/, "");
}

/** A replay, or a copy that another device played differently. Its secret may be known, so it never counts. */
export function isFurtherAttempt(record: GameRecord): boolean {
  return attemptOf(record) > 1;
}

export function isOver({ status }: GameRecord): boolean {
  return status !== "playing";
}

export function isWon({ status }: GameRecord): boolean {
  return status === "won";
}

export function canGoOn(record: GameRecord): boolean {
  return !isOver(record) && !hasLostSecret(record);
}

/** Those that wait for their replies too. */
export function guessesOf({ turns, pending }: GameRecord): string[] {
  return [...turns.map((turn) => turn.guess), ...pending];
}

/** Of both sides, if it is a duel, in the order played. */
export function movesOf(record: GameRecord): string[] {
  const own = guessesOf(record);
  if (!record.duel) return own;
  const theirs = record.duel.turns.map((turn) => turn.guess);
  const [first, second] = record.duel.starts ? [theirs, own] : [own, theirs];
  return first.flatMap((guess, row) => [guess, ...second.slice(row, row + 1)]).slice(0, 2 * second.length + 1);
}

export function isBegun(record: GameRecord): boolean {
  const hasMoves = !record.untouched && record.turns.length + record.pending.length > 0;
  return isOver(record) || Boolean(record.resigned || record.duel) || hasMoves;
}

export function isHelped({ hints, warnings }: GameRecord): boolean {
  return Boolean(hints || warnings);
}

/** Between two players, the lower one wins. A failure is worse than any success. */
export function scoreOf(record: GameRecord): number {
  return isWon(record) ? record.turns.length : Infinity;
}

export function limitOf(record: GameRecord): number | null {
  return rulesOf(record).limits[record.difficulty] ?? null;
}

/** A daily counts for its day if it is begun on that day and ends before the next one does. */
export function isLate(record: GameRecord, end = record.finished): boolean {
  const { day, started } = record;
  if (!day || !modeOf(record).daily) return false;
  const isBegunLate = Date.parse(started) >= Date.parse(addDays(day, 1));
  return isBegunLate || Date.parse(end ?? "") >= Date.parse(addDays(day, 2));
}

/** Easy games never count, nor late dailies, nor any attempt but the first. */
export function counts(record: GameRecord): boolean {
  return isOver(record) && record.difficulty !== "easy" && !isFurtherAttempt(record) && !isLate(record);
}

/** Two people played at one device, so the game may be anyone's. */
export function isShared(record: GameRecord): boolean {
  return modeOf(record).play === "two-players" || record.duel?.opponent === PERSON;
}

export function isOwn(record: GameRecord): boolean {
  return !isShared(record);
}

/** Oldest first. */
export function finishedAmong(records: GameRecord[]): GameRecord[] {
  return sortedBy(records.filter(isOver), ({ finished }) => Date.parse(finished ?? ""));
}

/** With this record in place of its older self, or else at the end. */
export function withRecord(records: GameRecord[], record: GameRecord): GameRecord[] {
  const place = records.findIndex(({ id }) => id === record.id);
  return place < 0 ? [...records, record] : records.with(place, record);
}
