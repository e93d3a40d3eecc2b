/** The computer at the other side of a duel. */

import { computed } from "@preact/signals";
import { guessingAt, isTurnOf } from "../../model/duel-records.ts";
import { choose, type Opponent, type Sight, type Trees } from "../../model/opponents.ts";
import { hint } from "../../model/referee.ts";
import { never, refusal } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import type { DuelTable } from "./table.ts";

/** Long enough to read one's own reply first. */
export const BEAT = 900;

async function guessOf(app: App, opponent: Opponent, sight: Sight, trees: Trees, until: AbortSignal): Promise<string> {
  const chosen = choose(opponent, sight, trees);
  if (typeof chosen === "string") return chosen;
  const { rules } = sight;
  const unreachable = _("Master needs a connection for these rules, and will play on by itself.");
  const body = { rules: rules.name, turns: chosen.clues, strategy: "best", pool: "any" };
  // A search that the server gives up must not stop the duel.
  const { guess } = await app.api.request("suggest", body, { until, unreachable })
    .catch((error) => (refusal(error), { guess: null }));
  if (until.aborted) return never();
  return chosen.relabel(guess ?? hint(rules, chosen.clues, app.random));
}

/** It plays each of its turns until the table is closed. */
export function seatComputer(table: DuelTable, opponent: Opponent, trees: Trees): void {
  const { app, kept, rules } = table;
  const rowToPlay = computed(() => isTurnOf(table.whole, 1) ? table.whole.duel.turns.length : null);
  let thinking = new AbortController();

  async function play(row: number, until: AbortSignal): Promise<void> {
    if (until.aborted) return;
    const { turns: clues, seed = 0 } = table.whole.duel;
    const guess = await guessOf(app, opponent, { rules, clues, seed }, trees, until);
    kept.change(guessingAt(row, 1, guess, app.clock.time()));
  }

  const stop = rowToPlay.subscribe((row) => {
    thinking.abort();
    thinking = new AbortController();
    if (row !== null) setTimeout(play, BEAT, row, thinking.signal);
  });
  kept.whileOpen.addEventListener("abort", () => {
    stop();
    thinking.abort();
  });
}
