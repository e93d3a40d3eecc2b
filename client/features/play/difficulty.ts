/** The difficulty that a mode's next game opens on. */

import type { Difficulty, Mode } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { type Key, KEYS } from "../../storage/keys.ts";

/** Easy never counts, so a choice made in practice must not reach a mode that does. */
function keyOf(mode: Mode): Key<boolean> {
  return mode.counts ? KEYS.easyInMode.of(mode.id) : KEYS.easy;
}

export function lastDifficulty({ prefs }: App, mode: Mode): Difficulty {
  return mode.difficulties.includes("easy") && prefs.get(keyOf(mode)) ? "easy" : mode.difficulties[0];
}

export function rememberDifficulty({ prefs }: App, mode: Mode, difficulty: Difficulty): void {
  prefs.set(keyOf(mode), difficulty === "easy");
}
