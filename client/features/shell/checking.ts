/** The setting Check my guesses. */

import type { Prefs } from "../../storage/prefs.ts";
import { KEYS } from "../../storage/keys.ts";

type Check = typeof KEYS.check.initial;

export function chooseCheck(prefs: Prefs, check: Check): void {
  const before = prefs.get(KEYS.check);
  if (before !== "hard") prefs.set(KEYS.checkBeforeHard, before);
  prefs.set(KEYS.check, check);
}

/** In a game that is not on hard. One that was begun before hard was chosen stays as it was. */
export function warnsOfGuesses(prefs: Prefs): boolean {
  const check = prefs.get(KEYS.check);
  return (check === "hard" ? prefs.get(KEYS.checkBeforeHard) : check) === "warn";
}
