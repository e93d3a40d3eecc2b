/** The steps that a game's rows lead to. A puzzle's are kept, scrambled, so that it can be played offline. */

import { refusal, request } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { language, lessonOf } from "../core/page.js";
import { dropPref, pref, prefsStarting, setPref } from "../core/prefs.js";
import { scramble, unscramble } from "../core/secrets.js";
import { _ } from "../core/text.js";

/** @import { Waiting } from "../core/api.js" */
/** @import { Explanation, GameRecord, Step } from "../core/types.js" */

const KEPT = "solution.";
const MOST_KEPT = 12;

/** @param {unknown} value */
export const hide = (value) =>
  scramble(
    JSON.stringify(value).replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );

/** @param {string} hidden @returns {any} null if it is damaged */
export function unhide(hidden) {
  try {
    return JSON.parse(unscramble(hidden));
  } catch {
    return null;
  }
}

/** @param {GameRecord} record @param {Explanation} explanation */
export function keepSolution({ id }, { steps, notebook }) {
  const older = prefsStarting(KEPT).sort((a, b) => pref(b, { at: 0 }).at - pref(a, { at: 0 }).at);
  older.slice(MOST_KEPT).forEach(dropPref);
  setPref(KEPT + id, { at: Date.now(), hidden: hide({ steps, notebook, language }) });
}

/** @param {GameRecord} record @param {Waiting} waiting @returns {Promise<Explanation>} */
export async function explanationOf(record, waiting) {
  const kept = record.puzzle && unhide(pref(KEPT + record.id, { hidden: "" }).hidden);
  if (kept && (kept.language ?? "en") === language) return kept;
  const turns = record.turns.slice(0, record.puzzle?.rows).map(({ guess, black, white, marks }) => ({
    guess,
    black,
    white,
    marks,
  }));
  const explanation = await request("explain", { rules: record.rules, turns }, waiting);
  if (record.puzzle) keepSolution(record, explanation);
  return explanation;
}

/** A step lights its rows. @param {Step[]} steps @param {HTMLElement} rows */
export function stepList(steps, rows) {
  const items = steps.map(({ title, text, technique, rows: cited }) => {
    const light = () =>
      [...rows.children].forEach((row, index) => row.classList.toggle("lit", cited.includes(index + 1)));
    const lesson = h("a", { href: lessonOf(technique) }, title);
    return h("li", { onpointerenter: light, onfocusin: light }, h("p", {}, lesson), h("p", {}, text));
  });
  return h("ol", { class: "steps" }, ...items);
}

/** A finished puzzle's worked solution. @param {HTMLElement} panel @param {GameRecord} record
 * @param {HTMLElement} rows */
export async function showSolution(panel, record, rows) {
  const heading = h("h2", {}, _("Worked solution")), status = h("p", { class: "quiet", role: "status" });
  fill(panel, heading, status);
  try {
    const waiting = {
      onWait: (/** @type {string} */ why) => status.textContent = why,
      wanted: () => status.isConnected,
    };
    fill(panel, heading, stepList((await explanationOf(record, waiting)).steps, rows));
  } catch (error) {
    status.textContent = refusal(error).message;
  }
}
