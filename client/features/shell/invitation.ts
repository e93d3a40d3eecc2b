/** Home invites a player to the guided game until they have played something, or said no. */

import { facts } from "../../model/facts.ts";
import { KEYS } from "../../storage/keys.ts";
import type { Prefs } from "../../storage/prefs.ts";

/** Players of earlier releases are known by the introductions that they have seen. `early.ts` asks the same. */
export function isInvited(prefs: Prefs): boolean {
  const keys = [KEYS.isInvited, ...Object.keys(facts.kinds).map(KEYS.showsIntro.of)];
  return keys.every((key) => prefs.get(key));
}

export function withdrawInvitation(prefs: Prefs): void {
  if (prefs.get(KEYS.isInvited)) prefs.set(KEYS.isInvited, false);
}
