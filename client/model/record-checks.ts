/** Whether a stored or imported value is a game record. It runs on every game at every read, so it copies nothing. */

import { isDay, isTime } from "./days.ts";
import { facts, isRulesName, modeOf, rulesOf } from "./facts.ts";
import type { Notebook } from "./notebook.ts";
import { attemptOf, datedId, type GameRecord, isOver, LIVE, PERSON, RECORD_FORMAT } from "./records.ts";
import { unscramble } from "./scrambling.ts";
import type { Rules, Turn } from "./types.ts";

const MARKS = ["green", "yellow", "gray"];

const isCount = (value: unknown) => Number.isInteger(value) && Number(value) >= 0;
const isMap = (value: unknown) => typeof value === "object" && value !== null;
const isKeyOf = (map: object, value: unknown) => typeof value === "string" && Object.hasOwn(map, value);
const isNotebook = (notebook?: Notebook) => isMap(notebook?.digits) && isMap(notebook?.cells);
const isDated = (record: GameRecord) => modeOf(record).daily || Boolean(modeOf(record).archive_of);

function isCode(value: unknown, { pegs, symbols }: Rules): boolean {
  return typeof value === "string" && value.length === pegs && [...value].every((symbol) => symbols.includes(symbol));
}

function isTurn(turn: Turn | null, rules: Rules): boolean {
  if (!turn || !isCode(turn.guess, rules)) return false;
  const { black, white, before, after, marks } = turn;
  if (![black, white, before, after].every(isCount) || black + white > rules.pegs) return false;
  if (marks == null) return true;
  return Array.isArray(marks) && marks.length === rules.pegs && marks.every((mark) => MARKS.includes(mark));
}

function hasStatusOfItsTurns(record: GameRecord): boolean {
  const isCracked = record.turns.at(-1)?.black === rulesOf(record).pegs;
  // In a duel, the other side may yet have its last guess.
  if (record.duel && record.status === "playing") return true;
  return isCracked ? record.status === "won" : ["playing", "lost"].includes(record.status);
}

function hasSoundId(record: GameRecord): boolean {
  const { id, mode, rules, day } = record;
  if (typeof id !== "string" || !id) return false;
  return !day || id === datedId(mode, rules, day, attemptOf(record) || 1);
}

function hasSoundHint(record: GameRecord): boolean {
  const { hint } = record;
  return hint == null || (isCount(hint.row) && (hint.guess === null || isCode(hint.guess, rulesOf(record))));
}

function hasSoundReview({ review, turns }: GameRecord): boolean {
  if (review == null) return true;
  const { loss, skill, missed = [], costly = [] } = review;
  const hasFigures = Number.isFinite(loss) && isCount(skill ?? 0);
  return hasFigures && Array.isArray(missed) && Array.isArray(costly) && costly.every((row) => turns[row]?.guess);
}

function hasSoundPuzzle(record: GameRecord): boolean {
  const { puzzle, turns } = record;
  return puzzle == null ? !modeOf(record).has_clues : isCount(puzzle.level) && Boolean(turns[puzzle.rows - 1]);
}

function hasSoundPending(record: GameRecord): boolean {
  const pending = record.pending ?? [];
  return Array.isArray(pending) && pending.every((code) => isCode(code, rulesOf(record)));
}

function hasSoundDuel(record: GameRecord): boolean {
  const { duel } = record;
  if (duel == null) return modeOf(record).play !== "duel";
  const rules = rulesOf(record);
  const hasTurns = Array.isArray(duel.turns) && duel.turns.every((turn) => isTurn(turn, rules));
  const isKnown = duel.opponent === LIVE
    ? typeof duel.name === "string"
    : duel.opponent === PERSON || isKeyOf(facts.opponents, duel.opponent);
  const { seed = 0 } = duel;
  return hasTurns && isKnown && seed >= 0 && seed < 1 && isNotebook(duel.notebook) &&
    isCode(unscramble(duel.hidden), rules);
}

/** Each may rely on those before it. */
const CHECKS: [field: string, isSound: (record: GameRecord) => boolean][] = [
  ["format", ({ format }) => Number.isInteger(format) && format >= 1 && format <= RECORD_FORMAT],
  ["mode", ({ mode }) => isKeyOf(facts.modes, mode)],
  ["rules", ({ rules }) => isRulesName(rules)],
  ["difficulty", (record) => isKeyOf(rulesOf(record).limits, record.difficulty)],
  ["day", (record) => isDated(record) ? isDay(record.day) : record.day == null],
  ["id", hasSoundId],
  ["started", ({ started }) => isTime(started)],
  ["turns", (record) => Array.isArray(record.turns) && record.turns.every((turn) => isTurn(turn, rulesOf(record)))],
  ["status", hasStatusOfItsTurns],
  ["finished", (record) => isOver(record) ? isTime(record.finished) : record.finished == null],
  ["secret", (record) => !isOver(record) || isCode(record.secret, rulesOf(record))],
  ["token", ({ token }) => token == null || typeof token === "string"],
  ["hidden", (record) => record.hidden == null || isCode(unscramble(record.hidden), rulesOf(record))],
  ["hints", ({ hints }) => isCount(hints)],
  ["hint", hasSoundHint],
  ["warnings", ({ warnings }) => isCount(warnings ?? 0)],
  ["player", ({ player }) => player == null || [1, 2].includes(player)],
  ["notebook", ({ notebook }) => isNotebook(notebook)],
  ["review", hasSoundReview],
  ["mastered", ({ mastered }) => Array.isArray(mastered ?? [])],
  ["puzzle", hasSoundPuzzle],
  ["pending", hasSoundPending],
  ["duel", hasSoundDuel],
  ["room", ({ mode, room }) => mode === LIVE ? typeof room?.code === "string" && isCount(room.round) : room == null],
];

/** The first field that makes a value unreadable as a record, or null. */
export function faultInRecord(value: unknown): string | null {
  if (!isMap(value)) return "format";
  return CHECKS.find(([, isSound]) => !isSound(value as GameRecord))?.[0] ?? null;
}

/** Whether a stored value has a format that only a later release knows. */
export function isNewerThan(format: number, value: unknown): boolean {
  return isMap(value) && "format" in value && Number(value.format) > format;
}
