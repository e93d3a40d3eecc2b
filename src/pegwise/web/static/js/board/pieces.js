/** Drawing pegs, digits and pins. */

import { h } from "../core/dom.js";
import { codeWords, plural, replyWords, symbolName } from "../core/words.js";

/** @import { Mark, Pin, Reply, Rules } from "../core/types.js" */

/** @param {Rules} rules @param {string | null} symbol null for an empty hole @param {Mark} [mark] */
export function piece(rules, symbol, mark) {
  if (symbol === null) return h("span", { class: rules.digits ? "tile empty" : "hole" });
  if (rules.digits) return h("span", { class: "tile", "data-mark": mark }, symbol);
  return h("span", { class: "peg", "data-colour": symbolName(rules, symbol) });
}

/** @param {Rules} rules @param {string} code @param {{ marks?: Mark[] | null, size?: "small" }} [look] */
export function codePicture(rules, code, { marks, size } = {}) {
  const pieces = [...code].map((symbol, hole) => piece(rules, symbol, marks?.[hole]));
  return h("span", { class: `code ${size ?? ""}`, role: "img", "aria-label": codeWords(rules, code) }, ...pieces);
}

/** @param {Rules} rules @param {Pin} kind */
export function pin(rules, kind) {
  if (rules.digits) return h("span", { class: "beast" }, kind && (kind === "black" ? "🐂" : "🐄"));
  return h("span", { class: `pin ${kind ?? "none"}` });
}

/** @param {Rules} rules @param {Reply | null} reply null before there is one */
export function replyPicture(rules, reply) {
  const label = reply ? { role: "img", "aria-label": replyWords(rules, reply) } : {};
  if (rules.digits) {
    /** @param {Pin} kind @param {number} count @param {string} name */
    const line = (kind, count, name) =>
      h("span", { class: count ? "" : "zero" }, pin(rules, kind), plural(count, name));
    const lines = reply ? [line("black", reply.black, "bull"), line("white", reply.white, "cow")] : [];
    return h("span", { class: "reply herd", ...label }, ...lines);
  }
  const { black, white } = reply ?? { black: 0, white: 0 };
  const pins = Array.from(
    { length: rules.pegs },
    (_, place) => pin(rules, place < black ? "black" : place < black + white ? "white" : null),
  );
  return h("span", { class: `reply pins ${reply ? "" : "unused"}`, "data-pegs": rules.pegs, ...label }, ...pins);
}

/** A guess with, under each peg, the pin that it earned.
 * @param {Rules} rules @param {string} guess @param {Pin[]} pins @param {Mark[] | null} [marks] */
export function earnedPicture(rules, guess, pins, marks) {
  const names = rules.digits ? { black: "a bull", white: "a cow" } : { black: "a black pin", white: "a white pin" };
  const words = pins.map((kind, hole) => `${symbolName(rules, guess[hole])} earned ${kind ? names[kind] : "nothing"}`);
  const pairs = pins.map((kind, hole) =>
    h("span", { class: "earned" }, piece(rules, guess[hole], marks?.[hole]), pin(rules, kind))
  );
  return h("span", { class: "code small", role: "img", "aria-label": words.join(", ") }, ...pairs);
}

/** @param {Rules} rules @param {string[]} codes */
export function codeList(rules, codes) {
  return h(
    "ul",
    { class: "code-list" },
    ...codes.map((code) => h("li", {}, codePicture(rules, code, { size: "small" }))),
  );
}
