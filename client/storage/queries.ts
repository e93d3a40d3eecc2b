/** Ways to ask for games. */

import type { GameRecord } from "../model/records.ts";
import type { Status } from "../model/types.ts";
import type { Query } from "./records.ts";

/** In slices of the ids, which are mostly random hex, so that one is unpacked while the next is fetched. */
export function allGames(): Query<GameRecord> {
  const edges = [..."2468ace"];
  const sliceUpTo = (edge: string, place: number) =>
    IDBKeyRange.bound(edges[place - 1] ?? -Infinity, edge, false, true);
  return {
    ask: (games) => [...edges.map(sliceUpTo), IDBKeyRange.lowerBound(edges.at(-1))].map((ids) => games.getAll(ids)),
    matches: () => true,
  };
}

/** Oldest first. */
export function gamesOf(modes: string[], status?: Status): Query<GameRecord> {
  const stateOf = (mode: string) => status ? [mode, status] : IDBKeyRange.bound([mode], [mode, []]);
  return {
    ask: (games) => modes.map((mode) => games.index("state").getAll(stateOf(mode))),
    matches: (record) => modes.includes(record.mode) && (!status || record.status === status),
    compare: (a, b) => Date.parse(a.started) - Date.parse(b.started),
  };
}
