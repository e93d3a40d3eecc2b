/** The example of how to read a reply, shown until it is dismissed or the player has begun a game of that kind. */

import { byId } from "../core/dom.js";
import { pref, setPref } from "../core/prefs.js";

/** @import { Rules } from "../core/types.js" */

let kind = "";

function dismiss() {
  if (byId("intro").hidden) return;
  byId("intro").hidden = true;
  setPref(`intro-${kind}`, false);
}

/** @param {Rules} rules @param {boolean} begun */
export function showIntro(rules, begun) {
  kind = rules.digits ? "digits" : "colours";
  if (begun) dismiss();
  else byId("intro").hidden = !pref(`intro-${kind}`, true);
}

byId("intro-done").addEventListener("click", dismiss);
addEventListener("keydown", (event) => event.key === "Escape" && !document.querySelector("dialog[open]") && dismiss());
