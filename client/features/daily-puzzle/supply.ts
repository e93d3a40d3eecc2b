/** Where a day's puzzle comes from, and the solutions that are kept for offline play. */

import { computed } from "@preact/signals";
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
  return prefs.get(KEYS.days).puzzles?.[day] ?? "";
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

/** `wanted` has a day for each solution's id. */
async function keepOnly({ api, prefs }: App, wanted: Record<string, string>): Promise<void> {
  const kept = prefs.idsIn(KEYS.dailySolution);
  for (const id of kept.filter((id) => !wanted[id])) prefs.drop(KEYS.dailySolution.of(id));
  for (const [id, day] of Object.entries(wanted).filter(([id]) => !kept.includes(id))) {
    const route = `puzzles/daily/${day}/solution` as "puzzles/daily/{day}/solution";
    const found = await api.request(route, null, QUIETLY).catch((error) => void refusal(error));
    if (found) prefs.set(KEYS.dailySolution.of(id), scrambleValue({ steps: found.steps, notebook: found.notebook }));
  }
}

/** Today's and the next few, again whenever the day or the kept puzzles change. */
export function keepSolutionsAhead(app: App): void {
  const wanted = computed(() => {
    const days = range(0, SOLUTIONS_AHEAD).map((ahead) => addDays(app.clock.today(), ahead));
    const known = days.filter((day) => keptFragment(app, day));
    // As a text, so that the same days are no change.
    return JSON.stringify(Object.fromEntries(known.map((day) => [solutionId(keptFragment(app, day)), day])));
  });
  wanted.subscribe((text) => keepOnly(app, JSON.parse(text)));
}
