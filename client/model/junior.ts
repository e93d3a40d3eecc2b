/** Junior's boards, from the smallest with a mark on each peg to one with real pins, and the stars that they give. */

import { type GameRecord, isOver, isWon } from "./records.ts";
import type { Difficulty } from "./types.ts";

export const MOST_STARS = 3;
/** With these, the next board is offered. */
export const STARS_TO_GO_ON = 2;
const GUESSES_FOR_A_STAR = 2;

export interface JuniorBoard {
  rules: string;
  difficulty: Difficulty;
  /** A child who heeds every reply nearly always needs no more guesses, and one who taps at random hardly ever. */
  par: number;
}

export const JUNIOR_BOARDS: JuniorBoard[] = [
  { rules: "3x4-unique", difficulty: "easy", par: 3 },
  { rules: "3x6-unique", difficulty: "easy", par: 4 },
  { rules: "4x6-unique", difficulty: "easy", par: 4 },
  { rules: "3x5-unique", difficulty: "normal", par: 4 },
  { rules: "4x5-unique", difficulty: "normal", par: 5 },
];

/** The first, for rules that are not Junior's. */
export function juniorBoard(rules: string): JuniorBoard {
  return JUNIOR_BOARDS.find((board) => board.rules === rules) ?? JUNIOR_BOARDS[0];
}

export function boardAfter(board: JuniorBoard): JuniorBoard | undefined {
  return JUNIOR_BOARDS[JUNIOR_BOARDS.indexOf(board) + 1];
}

/** Those won, or in play those that the next guess would win. Any win has one, and each hint costs one. */
export function starsOf(record: GameRecord): number {
  if (isOver(record) && !isWon(record)) return 0;
  const guesses = record.turns.length + Number(!isOver(record));
  const surplus = Math.max(0, guesses - juniorBoard(record.rules).par);
  return Math.max(1, MOST_STARS - Math.ceil(surplus / GUESSES_FOR_A_STAR) - record.hints);
}
