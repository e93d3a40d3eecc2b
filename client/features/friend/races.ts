/** Which of this player's games stands for them in a race. It is never a replay, whose secret was known. */

import { dailyModes, facts, modeOf } from "../../model/facts.ts";
import {
  canGoOn,
  finishedAmong,
  type GameRecord,
  isBegun,
  isFurtherAttempt,
  isOver,
  withoutAttempt,
} from "../../model/records.ts";
import type { App } from "../../platform/app.ts";
import { gamesOf } from "../../storage/queries.ts";

/** As a daily, and in its archive. */
async function firstAttemptsOn({ store }: App, rules: string, day: string): Promise<GameRecord[]> {
  const dated = Object.values(facts.modes).filter((mode) =>
    (mode.daily || mode.archive_of) && !mode.has_clues && mode.rules === rules
  );
  const { records } = await store.games.find(gamesOf(dated.map(({ id }) => id)));
  return records.filter((record) => record.day === day && !isFurtherAttempt(record));
}

/** The first to be finished. */
export async function firstGameOn(app: App, rules: string, day: string): Promise<GameRecord | undefined> {
  return finishedAmong(await firstAttemptsOn(app, rules, day))[0];
}

/** Where a race on a day's code is played, if that is today's or the player has begun it. */
export async function pageOfDay(app: App, rules: string, day: string): Promise<string | undefined> {
  if (day === app.clock.today()) return dailyModes().find((daily) => daily.rules === rules)?.path;
  const begun = (await firstAttemptsOn(app, rules, day)).find((record) => isBegun(record) && canGoOn(record));
  return begun && `${modeOf(begun).path}?day=${day}`;
}

export async function firstGameLike(app: App, { id, rules, day, secret }: GameRecord): Promise<GameRecord | undefined> {
  const first = day ? await firstGameOn(app, rules, day) : await app.store.games.get(withoutAttempt(id));
  return first && isOver(first) && first.secret === secret ? first : undefined;
}
