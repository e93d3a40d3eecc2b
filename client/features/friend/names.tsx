/** Players' names. They are optional, and only ever text. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { NameInput } from "../../ui/name-input.tsx";

/** Unless it is there `always`, only until the player has been asked once. It does not go from under their eyes. */
export function NameField({ app: { prefs }, always }: { app: App; always?: boolean }): VNode | null {
  const [isShown] = useState(always || !prefs.get(KEYS.nameAsked));
  const [firstName] = useState(prefs.get(KEYS.name));
  if (!isShown) return null;
  return (
    <NameInput
      label={_("Your name, if you like")}
      autocomplete="nickname"
      defaultValue={firstName}
      onInput={(event) => prefs.set(KEYS.name, event.currentTarget.value.trim())}
    />
  );
}
