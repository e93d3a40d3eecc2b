/** What every page does once it has started, so that the next one needs no connection. */

import { facts } from "../../model/facts.ts";
import { needsUnsealing } from "../../model/moves.ts";
import { QUIETLY } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";
import { gamesOf } from "../../storage/queries.ts";
import { fetchOwedSummaries } from "./summaries.ts";
import { unsealing } from "./unsealing.ts";

/** Games that an earlier release left in play, once. */
async function unsealOldGames(app: App): Promise<void> {
  const { prefs, store } = app;
  if (prefs.get(KEYS.oldGamesAreUnsealed)) return;
  const { records, whole } = await store.games.find(gamesOf(Object.keys(facts.modes), "playing"));
  if (!whole) return;
  for (const record of records.filter((record) => needsUnsealing(record, app.dailyCodes))) {
    await store.games.update(record, await unsealing(app, record, QUIETLY));
  }
  prefs.set(KEYS.oldGamesAreUnsealed, true);
}

export async function prepareForOffline(app: App): Promise<void> {
  app.clock.onNewDay(() => app.keepDays(QUIETLY));
  await app.keepDays(QUIETLY);
  await unsealOldGames(app);
  await fetchOwedSummaries(app);
}
