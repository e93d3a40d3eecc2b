/** The notebook: the player's marks on digits, and on digits in positions. */

import { byId, fill, h } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { pref, setPref } from "../core/prefs.js";
import { entry } from "./board.js";

/** @import { Notebook, Rules } from "../core/types.js" */

/** @type {Record<keyof Notebook, string[]>} */
const ROUNDS = { digits: ["", "out", "in"], cells: ["", "maybe", "no"] };
/** @type {Record<string, string>} */
const WORDS = { out: "crossed out", in: "surely in", maybe: "could be here", no: "not here", here: "surely here" };
/** @type {Record<string, string>} */
const SIGNS = { maybe: "?", no: "×", here: "✓" };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -10, ArrowDown: 10 };

/** @type {{ part: keyof Notebook, key: string, name: string, button: HTMLButtonElement }[]} */
let squares = [];
/** @type {(part: keyof Notebook, key: string) => void} */
let onTap = () => {};

/** The notebook after a tap. @param {Notebook} notebook @param {keyof Notebook} part @param {string} key */
export function tapped(notebook, part, key) {
  const round = ROUNDS[part], { [key]: old = "", ...others } = notebook[part];
  const next = round[(round.indexOf(old) + 1) % round.length];
  return { ...notebook, [part]: next ? { ...others, [key]: next } : others };
}

/** @param {keyof Notebook} part @param {string} key @param {string} name */
function square(part, key, name) {
  const button = h("button", { type: "button", tabindex: squares.length ? -1 : 0, onclick: () => onTap(part, key) });
  squares.push({ part, key, name, button });
  return button;
}

/** @param {Rules} rules */
function build({ symbols, pegs }) {
  squares = [];
  const digits = [...symbols].map((digit) => h("th", { scope: "col" }, square("digits", digit, `Digit ${digit}`)));
  const rows = Array.from({ length: pegs }, (_, row) => {
    const cells = [...symbols].map((digit) =>
      h("td", {}, square("cells", `${row + 1}:${digit}`, `${digit} in position ${row + 1}`))
    );
    return h("tr", {}, h("th", { scope: "row" }, row + 1), ...cells);
  });
  fill(byId("notebook-grid"), h("thead", {}, h("tr", {}, h("td"), ...digits)), h("tbody", {}, ...rows));
}

/** @param {Rules} rules @param {Notebook} notebook @param {typeof onTap} tap */
export function showNotebook(rules, notebook, tap) {
  onTap = tap;
  const open = rules.digits && pref("notebook", false);
  byId("notebook-toggle").hidden = !rules.digits;
  byId("notebook-toggle").setAttribute("aria-expanded", String(open));
  byId("notebook").hidden = !open;
  if (!rules.digits) return;
  if (squares.length !== 10 * (rules.pegs + 1)) build(rules);
  for (const { part, key, name, button } of squares) {
    const mark = notebook[part][key] ?? "", label = `${name}: ${WORDS[mark] ?? "unmarked"}`;
    button.dataset.note = mark;
    button.dataset.column = notebook.digits[key.slice(-1)] ?? "";
    button.textContent = part === "digits" ? key : SIGNS[mark] ?? "";
    button.setAttribute("aria-label", label);
  }
  for (const [digit, key] of entry.keys) {
    const mark = key.dataset.note = notebook.digits[digit] ?? "";
    key.setAttribute("aria-label", mark ? `${digit}, ${WORDS[mark]}` : digit);
  }
}

/** @param {keyof Notebook} part @param {string} key */
export function announceMark(part, key) {
  const found = squares.find((square) => square.part === part && square.key === key);
  announce(found?.button.getAttribute("aria-label") ?? "");
}

/** @param {() => void} redraw */
export function onNotebookToggle(redraw) {
  byId("notebook-toggle").addEventListener("click", () => {
    setPref("notebook", !pref("notebook", false));
    redraw();
  });
}

// The grid is one stop for Tab; the arrows move within it.
byId("notebook-grid").addEventListener("keydown", (event) => {
  if (!Object.hasOwn(ARROWS, event.key)) return;
  event.preventDefault();
  const from = squares.findIndex(({ button }) => button === event.target);
  const to = squares[from + ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)]];
  if (!to) return;
  for (const { button } of squares) button.tabIndex = button === to.button ? 0 : -1;
  to.button.focus();
});
