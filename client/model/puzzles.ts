/** Clue puzzles. Each is a game whose first rows have been played. */

import { facts, isRulesName } from "./facts.ts";
import { finishedAmong, type GameRecord, isHelped, isWon, newRecord } from "./records.ts";
import { onlyCode, play } from "./referee.ts";
import { allows } from "./scoring.ts";
import { scramble } from "./scrambling.ts";
import type { Clue, Rules } from "./types.ts";

export const LEVELS = [1, 2, 3, 4, 5];
const LINK_FORMAT = "1";

export function isPadlock({ name }: Rules): boolean {
  return name === "digits3";
}

/** Null unless exactly one code fits, and none of the rows is that code. */
export function puzzleRecord(rules: Rules, level: number, clues: Clue[], time: string): GameRecord | null {
  const secret = onlyCode(rules, clues);
  if (!secret) return null;
  const view = play(rules, secret, { guesses: clues.map(({ guess }) => guess), difficulty: "normal" });
  if ("type" in view || view.status !== "playing") return null;
  return {
    ...newRecord(facts.modes.puzzle.id, rules.name, time),
    hidden: scramble(secret),
    turns: view.turns,
    puzzle: { level, rows: clues.length },
  };
}

/** Of a game, all its turns. */
export function cluesOf({ turns, puzzle }: GameRecord): Clue[] {
  return turns.slice(0, puzzle?.rows);
}

/** It holds the rows, and not the seed, which a later release may turn into another puzzle. */
export function fragmentOf(record: GameRecord): string {
  const rows = cluesOf(record).map(({ guess, black, white }) => `${guess}${black}${white}`);
  return [LINK_FORMAT, record.rules, record.puzzle?.level, ...rows].join(".");
}

/** Null for one that is cut or altered. */
export function readFragment(fragment: string, time: string): GameRecord | null {
  const [format, name, level, ...rows] = fragment.replace(/\W+$/, "").split(".");
  if (format !== LINK_FORMAT || !isRulesName(name) || !LEVELS.includes(Number(level))) return null;
  const rules = facts.rules[name];
  const clues = rows.map((row) => ({ guess: row.slice(0, -2), black: Number(row.at(-2)), white: Number(row.at(-1)) }));
  const isWhole = clues.every(({ guess, black, white }) => allows(rules.guesses, guess) && black + white <= rules.pegs);
  return isWhole ? puzzleRecord(rules, Number(level), clues, time) : null;
}

/** Up after two unhelped solutions in a row at one level, and down after giving up. */
export function nextLevel(records: GameRecord[], rules: string): number {
  const lastTwo = finishedAmong(records.filter((record) => record.rules === rules)).slice(-2);
  const last = lastTwo.at(-1);
  const level = last?.puzzle?.level ?? LEVELS[0];
  const isClean = (record: GameRecord) => isWon(record) && !isHelped(record) && record.puzzle?.level === level;
  let next = level;
  if (last?.status === "lost") next--;
  else if (lastTwo.filter(isClean).length === 2) next++;
  return Math.min(Math.max(next, LEVELS[0]), LEVELS.length);
}
