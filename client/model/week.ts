/** The days of this week, and how their dailies went. */

import { addDays } from "./days.ts";
import { facts } from "./facts.ts";
import { range } from "./lists.ts";
import { attemptOf, counts, type GameRecord, isLate, isOver, isWon } from "./records.ts";

const DAYS = 7;

export interface WeekDay {
  day: string;
  /** Only a win that counts for a streak is `won`. */
  state: "won" | "played" | "open";
}

/** From 0, on the day with which the language starts its week. */
export function placeInWeek(day: string): number {
  // Babel counts the days of the week from Monday, and Date from Sunday.
  const fromMonday = new Date(day).getUTCDay() + DAYS - 1;
  return (fromMonday + DAYS - facts.week_start) % DAYS;
}

function stateOf(games: GameRecord[]): WeekDay["state"] {
  if (games.some((game) => counts(game) && isWon(game))) return "won";
  return games.some((game) => isOver(game) && attemptOf(game) === 1 && !isLate(game)) ? "played" : "open";
}

export function weekOf(dailies: GameRecord[], today: string): WeekDay[] {
  const first = addDays(today, -placeInWeek(today));
  const days = range(0, DAYS - 1).map((place) => addDays(first, place));
  return days.map((day) => ({ day, state: stateOf(dailies.filter((game) => game.day === day)) }));
}
