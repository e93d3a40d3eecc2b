/** Stats, always computed from the records. */

import { mean, range } from "./lists.ts";
import { counts, type GameRecord, isHelped, isOver, isWon } from "./records.ts";

export interface Tally {
  played: number;
  won: number;
  average: number | null;
  best: number | null;
  /** The wins in one guess, in two, and so on. */
  histogram: number[];
}

/** Of the games that count. */
export function tally(records: GameRecord[]): Tally {
  const played = records.filter(counts);
  const lengths = played.filter(isWon).map(({ turns }) => turns.length);
  const longest = lengths.reduce((most, length) => Math.max(most, length), 0);
  const histogram = range(1, longest).map(() => 0);
  for (const length of lengths) histogram[length - 1]++;
  return {
    played: played.length,
    won: lengths.length,
    average: lengths.length ? mean(lengths) : null,
    best: histogram.findIndex(Boolean) + 1 || null,
    histogram,
  };
}

/** The fewest guesses among the wins, replays too. Easy never sets a best. */
export function bestCount(records: GameRecord[]): number | null {
  const lengths = records.filter((record) => isWon(record) && record.difficulty !== "easy").map(({ turns }) =>
    turns.length
  );
  return lengths.length ? Math.min(...lengths) : null;
}

export interface PuzzleTally {
  tried: number;
  solved: number;
  unhelped: number;
  topLevel: number | null;
}

export function puzzleTally(puzzles: GameRecord[]): PuzzleTally {
  const tried = puzzles.filter(isOver);
  const solved = tried.filter(isWon);
  const unhelped = solved.filter((record) => !isHelped(record));
  const topLevel = unhelped.reduce((top, { puzzle }) => Math.max(top, puzzle?.level ?? 0), 0);
  return { tried: tried.length, solved: solved.length, unhelped: unhelped.length, topLevel: topLevel || null };
}
