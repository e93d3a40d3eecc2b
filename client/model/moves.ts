/** How a player's moves, and the replies to them, change a game's record. */

import { modeOf, rulesOf } from "./facts.ts";
import { emptyNotebook, withMarks } from "./notebook.ts";
import { canGoOn, type GameRecord, guessesOf, isBegun, isOver, withLostSecret } from "./records.ts";
import { type Moves, play } from "./referee.ts";
import { fits } from "./scoring.ts";
import { scramble, unscramble } from "./scrambling.ts";
import type { Difficulty, GameView, Rules } from "./types.ts";

/** It may be applied to the record on the screen and to the stored one, so it draws nothing and reads no clock. */
export type Change = (record: GameRecord) => GameRecord;

/** "" for a day that is not kept. */
export type DailyCodes = (rules: Rules, day: string) => string;

export interface Choices {
  rules?: string;
  difficulty?: Difficulty;
}

/** A game starts with its first move, which decides whether a daily counts. */
function asMove(time: string, move: Change): Change {
  return (record) => {
    if (isOver(record) || record.resigned) return record;
    return move(isBegun(record) ? record : { ...record, started: time });
  };
}

/** `hard` is taken up with the first guess. */
export function guessing(code: string, hard: boolean, time: string): Change {
  return asMove(time, (record) => ({
    ...record,
    hard: isBegun(record) ? Boolean(record.hard) : hard,
    pending: [...record.pending, code],
  }));
}

export function resigning(time: string): Change {
  return asMove(time, (record) => ({ ...record, resigned: true }));
}

/** Asking again for the same row is still one hint. A nudge has no guess. */
export function hinting(row: number, guess: string | null): Change {
  return (record) => {
    const earlier = record.hint?.row === row ? record.hint : null;
    const hints = earlier ? record.hints : record.hints + 1;
    return { ...record, hints, hint: { row, guess: guess ?? earlier?.guess ?? null } };
  };
}

/** Warnings count as hints do, once a row. */
export function warning(row: number): Change {
  return (record) => record.warnedRow === row ? record : { ...wrongAnswer(record), warnedRow: row };
}

export function wrongAnswer(record: GameRecord): GameRecord {
  return { ...record, warnings: (record.warnings ?? 0) + 1 };
}

/** Until the first guess. Hints and notes belong to the game that they were for, and other rules get `secret`. */
export function choosing(choices: Choices, secret: string): Change {
  const hidden = scramble(secret);
  return (record) => {
    if (!isAlteredBy(record, choices)) return record;
    const chosen = { ...record, ...choices, hints: 0, hint: null };
    return chosen.rules === record.rules ? chosen : { ...chosen, token: null, hidden, notebook: emptyNotebook() };
  };
}

export function isAlteredBy(record: GameRecord, choices: Choices): boolean {
  const { rules = record.rules, difficulty = record.difficulty } = choices;
  return !isBegun(record) && (rules !== record.rules || difficulty !== record.difficulty);
}

/** For a game of these rules that has no other source of a secret. */
export function givingSecret(rules: string, secret: string): Change {
  const hidden = scramble(secret);
  return (record) => {
    const hasOne = record.hidden || record.token || record.day || record.room || record.turns.length || isOver(record);
    return hasOne || record.rules !== rules ? record : { ...record, hidden };
  };
}

export function awaitsReply(record: GameRecord): boolean {
  return canGoOn(record) && (record.pending.length > 0 || Boolean(record.resigned));
}

/** What a referee is asked: the first guess that waits, or else the resignation. */
export function nextMove(record: GameRecord): Moves {
  const { turns, pending, difficulty, hard } = record;
  return { guesses: guessesOf(record).slice(0, turns.length + 1), resign: !pending.length, difficulty, hard };
}

/** With a referee's answer to its next move. */
export function answered(record: GameRecord, { turns, status, secret, notebook }: GameView, time: string): GameRecord {
  const played = { ...record, turns, status, secret, notebook: withMarks(record.notebook, notebook) };
  if (status === "playing") return { ...played, pending: record.pending.slice(1) };
  // A guess that ends the game comes before a resignation that waited behind it.
  const resigned = Boolean(record.resigned) && !record.pending.length;
  return { ...played, hidden: null, finished: time, pending: [], resigned };
}

/** Without its next move, which the referee has refused. */
export function withoutNextMove(record: GameRecord): GameRecord {
  return record.pending.length ? { ...record, pending: record.pending.slice(1) } : { ...record, resigned: false };
}

/** "" if the browser does not have it. */
export function secretOf(record: GameRecord, dailyCodes: DailyCodes): string {
  if (record.hidden) return unscramble(record.hidden);
  const code = record.day ? dailyCodes(rulesOf(record), record.day) : "";
  // The site's seed may have changed since the game was begun.
  return code && record.turns.every((turn) => fits(turn, code)) ? code : "";
}

/** With every move answered, if the browser has its secret. */
export function refereed(record: GameRecord, dailyCodes: DailyCodes, time: string): GameRecord {
  const secret = awaitsReply(record) && secretOf(record, dailyCodes);
  if (!secret) return record;
  const view = play(rulesOf(record), secret, nextMove(record));
  const known = { ...record, hidden: record.hidden ?? scramble(secret) };
  if (!("type" in view)) return refereed(answered(known, view, time), dailyCodes, time);
  return record.pending.length ? refereed(withoutNextMove(known), dailyCodes, time) : withLostSecret(known);
}

/** Before format 3, every game had its secret in a token. */
export function needsUnsealing(record: GameRecord, dailyCodes: DailyCodes): boolean {
  return Boolean(record.token) && !modeOf(record).sealed && canGoOn(record) && !secretOf(record, dailyCodes);
}
