/** A daily's attempts and streaks. */

import { addDays, dayAt } from "./days.ts";
import { dailyModes } from "./facts.ts";
import { sortedBy } from "./lists.ts";
import { attemptOf, counts, type GameRecord, isBegun, isLate, isOver, isWon } from "./records.ts";

export interface Streaks {
  current: number;
  longest: number;
}

/** The first one first. */
export function attemptsOn(records: GameRecord[], day: string | null): GameRecord[] {
  return sortedBy(records.filter((record) => record.day === day), attemptOf);
}

export function firstAttemptOn(records: GameRecord[], day: string | null): GameRecord | undefined {
  return records.find((record) => record.day === day && attemptOf(record) === 1);
}

export function isUnderWay(record: GameRecord): boolean {
  return isBegun(record) && !isOver(record);
}

/** Yesterday's unfinished game, while it can still count. */
export function leftOver(dailies: GameRecord[], time: string): GameRecord | null {
  const game = firstAttemptOn(dailies, addDays(dayAt(Date.parse(time)), -1));
  return game && isUnderWay(game) && !isLate(game, time) ? game : null;
}

/** For each won day, the run of won days that ends on it. */
export function runsOfWins(dailies: GameRecord[]): Map<string, number> {
  const wonDays = dailies.filter((record) => counts(record) && isWon(record)).flatMap(({ day }) => day ?? []);
  const runs = new Map<string, number>();
  for (const day of wonDays.sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return runs;
}

/** Yesterday's run lasts through today, unless today's game can no longer be a counted win. */
export function streaks(dailies: GameRecord[], today: string): Streaks {
  const runs = runsOfWins(dailies);
  const todays = firstAttemptOn(dailies, today);
  const isSpoiled = todays && (todays.status === "lost" || (todays.difficulty === "easy" && isBegun(todays)));
  const untilYesterday = isSpoiled ? 0 : runs.get(addDays(today, -1)) ?? 0;
  return { current: runs.get(today) ?? untilYesterday, longest: Math.max(0, ...runs.values()) };
}

/** The longest that any daily has now. */
export function bestCurrentStreak(records: GameRecord[], today: string): number {
  const ofMode = (id: string) => records.filter(({ mode }) => mode === id);
  return Math.max(...dailyModes().map(({ id }) => streaks(ofMode(id), today).current));
}

/** The one of a day's games that the calendar tells of, and opens. A replay's win says little. */
export function gameOfTheDay(played: GameRecord[]): GameRecord | undefined {
  return played.find((game) => isWon(game) && attemptOf(game) === 1) ?? played.at(0);
}
