/** The steps that a game's rows lead to. A puzzle's are kept, scrambled, so that it can be played offline. */

import { computed } from "@preact/signals";
import { facts } from "../../model/facts.ts";
import { sortedBy } from "../../model/lists.ts";
import { cluesOf } from "../../model/puzzles.ts";
import type { GameRecord } from "../../model/records.ts";
import { clueOf } from "../../model/scoring.ts";
import { scrambleValue, unscrambleValue } from "../../model/scrambling.ts";
import type { Explanation, Step } from "../../model/types.ts";
import type { Waiting } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { KEYS } from "../../storage/keys.ts";
import { upgradedSolution } from "../../storage/upgrades.ts";
import { NO_SPOT, type Spot, Walk } from "../../ui/reasons/walk.ts";

const MOST_KEPT = 12;

export type Reasoning = Pick<Explanation, "steps" | "notebook"> & Partial<Pick<Explanation, "note" | "advice">> & {
  language?: string;
};

export function keepSolution({ prefs, clock }: App, { id }: GameRecord, { steps, notebook }: Reasoning): void {
  const newestFirst = sortedBy(prefs.idsIn(KEYS.solution).map(KEYS.solution.of), (key) => -prefs.get(key).at);
  for (const key of newestFirst.slice(MOST_KEPT)) prefs.drop(key);
  const hidden = scrambleValue({ steps, notebook, language: facts.language });
  prefs.set(KEYS.solution.of(id), { at: clock.now().getTime(), hidden });
}

function keptSolution({ prefs }: App, { id }: GameRecord): Reasoning | null {
  const kept = unscrambleValue(prefs.get(KEYS.solution.of(id)).hidden) as Reasoning | null;
  const solution = kept && upgradedSolution(kept);
  return solution?.language === facts.language ? solution : null;
}

export async function reasoningOf(app: App, record: GameRecord, waiting: Waiting): Promise<Reasoning> {
  const kept = keptSolution(app, record);
  if (kept) return kept;
  const reasoning = await app.api.request(
    "explain",
    { rules: record.rules, turns: cluesOf(record).map(clueOf) },
    waiting,
  );
  if (record.puzzle) keepSolution(app, record, reasoning);
  return reasoning;
}

/** Through those that are shown. Null if there are none. */
export function walkThrough(steps: Step[] = []): Walk<Step> | null {
  const shown = steps.filter((step) => step.shown);
  return shown.length ? new Walk(shown) : null;
}

/** A finished puzzle's worked solution. */
export class Solution {
  readonly job = new Job<Reasoning>();
  readonly walk = computed(() => walkThrough(this.job.result.value?.steps));

  constructor(app: App, record: GameRecord) {
    this.job.start((waiting) => reasoningOf(app, record, waiting));
  }

  get spot(): Spot {
    return this.walk.value?.spot ?? NO_SPOT;
  }

  close(): void {
    this.job.drop();
  }
}
