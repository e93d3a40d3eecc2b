import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { type Key, KEYS } from "../../storage/keys.ts";

/** Whether the notebook is open is kept apart for screens with room for it. */
export function notebookKey(app: App): Key<boolean> {
  return app.isWide.value ? KEYS.notebookIsBeside : KEYS.notebookIsOpen;
}

export function notebookHelp(): string {
  return _("Tap to mark. Hold a square for “surely here”.");
}
