/** Where a day's puzzle comes from, and what is kept for offline play. */

import { addDays } from "../../model/days.ts";
import { facts } from "../../model/facts.ts";
import { range } from "../../model/lists.ts";
import { fragmentOf, puzzleRecord, readFragment } from "../../model/puzzles.ts";
import type { GameRecord } from "../../model/records.ts";
import { scrambleValue, unscrambleValue } from "../../model/scrambling.ts";
import { QUIETLY, refusal, type Waiting } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";
import { upgradedSolution } from "../../storage/upgrades.ts";
import type { Reasoning } from "../review/solution.ts";

const SOLUTIONS_AHEAD = 2;

function keptFragment({ prefs }: App, day: string): string {
  return prefs.get(KEYS.dailyPuzzles)[day] ?? "";
}

/** By the rows and not the day, since the site's seed may change. Steps are sentences, so each language has its own. */
function solutionId(fragment: string): string {
  return `${facts.language}.${fragment}`;
}

/** Null unless it is among the days that are kept. */
export function keptPuzzle(app: App, day: string): GameRecord | null {
  return readFragment(keptFragment(app, day), app.clock.time());
}

export async function fetchPuzzle({ api, clock }: App, day: string, waiting: Waiting): Promise<GameRecord | null> {
  const { rules, level, turns } = await api.request(`puzzles/daily/${day}` as "puzzles/daily/{day}", null, waiting);
  return puzzleRecord(facts.rules[rules], level, turns, clock.time());
}

export function solutionKeptAhead({ prefs }: App, record: GameRecord): Reasoning | null {
  const kept = unscrambleValue(prefs.get(KEYS.dailySolution.of(solutionId(fragmentOf(record))))) as Reasoning | null;
  return kept && upgradedSolution(kept);
}

async function keepSolutions(app: App): Promise<void> {
  const { api, prefs, clock } = app;
  const days = range(0, SOLUTIONS_AHEAD).map((ahead) => addDays(clock.today(), ahead));
  const known = days.filter((day) => keptFragment(app, day));
  const wanted = new Map(known.map((day) => [solutionId(keptFragment(app, day)), day]));
  for (const id of prefs.idsIn(KEYS.dailySolution)) {
    if (!wanted.delete(id)) prefs.drop(KEYS.dailySolution.of(id));
  }
  for (const [id, day] of wanted) {
    const route = `puzzles/daily/${day}/solution` as "puzzles/daily/{day}/solution";
    const { steps, notebook } = await api.request(route, null, QUIETLY);
    prefs.set(KEYS.dailySolution.of(id), scrambleValue({ steps, notebook }));
  }
}

/** Now, and on each new day. Whatever the server refuses is fetched when it is needed. */
export function keepPuzzlesAhead(app: App): void {
  async function keep(): Promise<void> {
    app.prefs.set(KEYS.dailyPuzzles, await app.api.request("puzzles/days", null, QUIETLY));
    await keepSolutions(app);
  }
  app.clock.checkedDay.subscribe(() => keep().catch(refusal));
}
