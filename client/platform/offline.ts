/** The page's side of the service worker. Plain HTTP has none, and a private window may refuse it. */

import { KEYS } from "../storage/keys.ts";
import type { App } from "./app.ts";
import { local } from "./navigation.ts";

function register(scope: string, language: string): Promise<unknown> {
  return navigator.serviceWorker.register(`/service-worker.js?lang=${encodeURIComponent(language)}`, { scope });
}

/** The browser may have cleared a cache and left its worker. */
async function refillCaches(): Promise<void> {
  for (const { active } of await navigator.serviceWorker.getRegistrations()) active?.postMessage("refill");
}

/** The site is kept in the player's own language. One that an address names is kept apart, for those addresses. */
function registerWorkers({ prefs }: App): Promise<unknown> {
  const chosen = prefs.get(KEYS.language);
  const root = local("/");
  const named = root.replaceAll("/", "");
  const isApart = named && named !== chosen;
  return Promise.allSettled([register("/", chosen || navigator.languages.join()), isApart && register(root, named)]);
}

export function keepForOffline(app: App): void {
  if (!navigator.serviceWorker) return;
  addEventListener("load", () => registerWorkers(app).then(refillCaches).catch(() => {}));
  const isKeptCopy = app.page.now === null;
  if (isKeptCopy) {
    navigator.serviceWorker.addEventListener("controllerchange", () => app.notices.isOutdated.value = true);
  }
}
