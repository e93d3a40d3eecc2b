/** Keeping an open page's clock right, for the pages that show a day. */

import { pause } from "./api.ts";
import type { App } from "./app.ts";

const RESYNC = 60_000;
const RETRY = 3000;
const PATIENCE = 1500;

export function watchDay({ api, clock, page }: App): void {
  let askedAt = Date.now();

  async function sync(): Promise<void> {
    askedAt = Date.now();
    const asking = api.tryOnce("today", null).then((answer) => {
      if (answer?.now) clock.setTo(answer.now);
      clock.checkDay();
    });
    // The server may put the device's clock right, but a connection that hangs must not hold up the new day.
    await Promise.race([asking, pause(PATIENCE)]);
    clock.checkDay();
  }

  setInterval(() => {
    // Either way round: the device may have slept, or its clock may have been set.
    const sinceAsked = Math.abs(Date.now() - askedAt);
    const seemsNewDay = clock.today() !== clock.checkedDay.value;
    if (!document.hidden && sinceAsked > (seemsNewDay ? RETRY : RESYNC)) sync();
  }, 1000);
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  addEventListener("focus", sync);
  addEventListener("online", sync);
  addEventListener("pageshow", (event) => event.persisted && sync());
  if (!page.now) sync();
}
