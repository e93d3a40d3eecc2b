/** Which of this player's games stands for them in a race. It is never a replay, whose secret was known. */

import { facts } from "../../model/facts.ts";
import { finishedAmong, type GameRecord, isFurtherAttempt, isOver, withoutAttempt } from "../../model/records.ts";
import type { App } from "../../platform/app.ts";
import { gamesOf } from "../../storage/queries.ts";

/** The first to be finished, as a daily or in its archive. */
export async function firstGameOn({ store }: App, rules: string, day: string): Promise<GameRecord | undefined> {
  const dated = Object.values(facts.modes).filter((mode) => (mode.daily || mode.archive_of) && mode.rules === rules);
  const { records } = await store.games.find(gamesOf(dated.map(({ id }) => id)));
  return finishedAmong(records.filter((record) => record.day === day && !isFurtherAttempt(record)))[0];
}

export async function firstGameLike(app: App, { id, rules, day, secret }: GameRecord): Promise<GameRecord | undefined> {
  const first = day ? await firstGameOn(app, rules, day) : await app.store.games.get(withoutAttempt(id));
  return first && isOver(first) && first.secret === secret ? first : undefined;
}
