/** Browsers may evict storage that is not marked as persistent. Chrome grants that only to a site in use, or installed. */

import { KEYS } from "../storage/keys.ts";
import type { Prefs } from "../storage/prefs.ts";

/** Firefox puts the question to the player, so there it is asked once. The others decide in silence. */
export function askToPersist(prefs: Prefs): void {
  if (/Firefox/.test(navigator.userAgent) && prefs.get(KEYS.persistAsked)) return;
  prefs.set(KEYS.persistAsked, true);
  navigator.storage?.persist?.().catch(() => {});
}

export function persistOnceInstalled(prefs: Prefs): void {
  addEventListener("appinstalled", () => askToPersist(prefs));
  if (matchMedia("(display-mode: standalone)").matches) askToPersist(prefs);
}
