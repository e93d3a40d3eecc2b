/** The app in a real browser, listening to its other tabs. */

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { setFacts } from "../model/facts.ts";
import { Refusal } from "./api.ts";
import { App, type PageFacts } from "./app.ts";
import { browserNavigation } from "./navigation.ts";
import { keepForOffline } from "./offline.ts";
import { persistOnceInstalled } from "./persistence.ts";

const DOWNLOAD_TIME = 60_000;
/** As in the styles. */
const WIDE = "(min-width: 740px) and (min-height: 521px)";

function following(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => matches.value = media.matches);
  return matches;
}

function download(name: string, text: string, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

/** Firefox refuses one where cookies are blocked. */
function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel("pegwise");
  } catch {
    return null;
  }
}

function followOtherTabs({ store, prefs }: App, channel: BroadcastChannel | null): void {
  channel?.addEventListener("message", () => store.noticeChange());
  addEventListener("storage", ({ key }) => prefs.noticeChange(key));
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    prefs.noticeChange(null);
    store.noticeChange();
  });
  effect(() => {
    if (store.isErasedElsewhere.value) location.reload();
  });
}

/** No refusal goes unshown, also where a screen expects none. */
function showStrayRefusals({ notices }: App): void {
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    notices.refusal.value = event.reason.message;
  });
}

export function browserApp(): App {
  setFacts(Reflect.get(globalThis, "pegwiseFacts"));
  const page: PageFacts = JSON.parse(document.body.dataset.page ?? "{}");
  const channel = openChannel();
  const app = new App({
    page,
    origin: page.public_url ?? location.origin,
    navigation: browserNavigation(),
    isWide: following(WIDE),
    localStorage: () => localStorage,
    indexedDB: () => indexedDB,
    tellOtherTabs: () => channel?.postMessage(null),
    fetch: (address, options) => fetch(address, options),
    now: () => Date.now(),
    random: () => Math.random(),
    download,
  });
  followOtherTabs(app, channel);
  showStrayRefusals(app);
  keepForOffline(app);
  persistOnceInstalled(app.prefs);
  return app;
}
