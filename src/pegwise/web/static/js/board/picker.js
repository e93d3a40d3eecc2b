/** Choosing the rules. */

import { byId, check, checked, inputById } from "../core/dom.js";
import { page } from "../core/page.js";
import { pref, setPref } from "../core/prefs.js";

/** @import { Rules } from "../core/types.js" */

/** The variant that the player chose last. @returns {Rules} */
export const lastVariant = () => page.rules[pref("variant", "4x6")] ?? page.rules["4x6"];

/** The name of the rules that the picker shows. */
export function pickedName() {
  const extras = (inputById("repeats").checked ? "" : "-unique") + (inputById("blanks").checked ? "-blanks" : "");
  return `${checked("pegs")}x${checked("colours")}${extras}`;
}

/** @param {Rules} rules */
export function showPicked(rules) {
  check("pegs", String(rules.pegs));
  check("colours", String(rules.colours.length));
  inputById("repeats").checked = rules.repeats;
  inputById("blanks").checked = rules.blanks;
}

/** @param {(rules: Rules) => unknown} callback */
export function onPick(callback) {
  byId("picker").addEventListener("change", () => {
    setPref("variant", pickedName());
    callback(page.rules[pickedName()]);
  });
}
