/** What every page's entry begins with. */

import { type ComponentChildren, render } from "preact";
import type { App } from "../../platform/app.ts";
import { browserApp } from "../../platform/browser.ts";
import { localizeLinks } from "../../platform/navigation.ts";
import { guardDoubleTaps } from "../../platform/taps.ts";
import { trackPointing } from "../../ui/board/keyboard.ts";
import { prepareForOffline } from "./background.ts";
import { applySettings } from "./settings.tsx";
import { Shell } from "./shell.tsx";

/** `makeView` makes the page's controller, and returns its view. */
export function startPage(makeView: (app: App) => ComponentChildren): void {
  const app = browserApp();
  applySettings(app);
  localizeLinks(document);
  guardDoubleTaps();
  trackPointing();
  const root = document.querySelector("[data-slot=shell]") ?? document.body;
  render(<Shell app={app}>{makeView(app)}</Shell>, root);
  prepareForOffline(app);
}
