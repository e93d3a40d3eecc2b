/** The daily puzzle. The server derives its rows; `docs/formats.md` says how. */

import { dayNumber } from "./days.ts";
import { facts } from "./facts.ts";
import type { Change } from "./moves.ts";
import { notesIn } from "./notebook.ts";
import { attemptOf, datedId, type GameRecord, isBegun, isHelped } from "./records.ts";
import type { Rules } from "./types.ts";

export function sortOn(day: string): Rules {
  const sorts = facts.daily_sorts;
  return facts.rules[sorts.at((dayNumber(day) - 1) % sorts.length) ?? sorts[0]];
}

/** A puzzle with the mode, the day and the attempt of a new game. */
export function asPuzzleOfTheDay(given: GameRecord, game: GameRecord): GameRecord {
  const { mode, day } = game;
  return { ...given, id: datedId(mode, given.rules, day ?? "", attemptOf(game)), mode, day, untouched: true };
}

/** By a mark, a nudge or a wrong answer. */
export function isTouched(record: GameRecord): boolean {
  return isHelped(record) || notesIn(record.notebook).length > 0;
}

/** The first touch is to a puzzle what the first guess is to a game: it decides whether the day counts. */
export function touching(time: string): Change {
  return (record) => isBegun(record) ? record : { ...record, untouched: false, started: time };
}
