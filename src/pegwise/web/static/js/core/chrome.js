/** What every page has: the settings, and dialogs that buttons open. */

import { openDialog } from "./dialogs.js";
import { check, inputById, radios } from "./dom.js";
import { pref, setPref } from "./prefs.js";
import "./taps.js";

export const SETTINGS_CHANGED = "pegwise-settings";

function apply() {
  const theme = pref("theme", "auto");
  document.documentElement.dataset.theme = theme;
  check("theme", theme);
  for (const name of ["symbols", "counter"]) inputById(`setting-${name}`).checked = pref(name, true);
  document.documentElement.classList.toggle("plain-pegs", !pref("symbols", true));
  dispatchEvent(new Event(SETTINGS_CHANGED));
}

/** @param {string} name @param {unknown} value */
function change(name, value) {
  setPref(name, value);
  apply();
}

for (const name of ["symbols", "counter"]) {
  const box = inputById(`setting-${name}`);
  box.addEventListener("change", () => change(name, box.checked));
}
for (const radio of radios("theme")) radio.addEventListener("change", () => change("theme", radio.value));
for (const opener of document.querySelectorAll("[data-opens]")) {
  opener.addEventListener("click", () => openDialog(opener.getAttribute("data-opens") ?? ""));
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
}
addEventListener("storage", apply);
apply();
