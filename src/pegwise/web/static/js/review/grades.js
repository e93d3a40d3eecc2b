/** A guess's grade, and the better guess. */

import { codePicture } from "../board/pieces.js";
import { h } from "../core/dom.js";
import { lessonOf } from "../core/page.js";
import { _ } from "../core/text.js";

/** @import { ReviewTurn, Rules } from "../core/types.js" */

/** @type {Record<string, string>} */
const NAMES = {
  best: _("Best move"),
  excellent: _("Excellent"),
  good: _("Good"),
  fair: _("Fair"),
  costly: _("Costly"),
  wasted: _("Nothing new"),
};

/** @param {ReviewTurn} turn */
export function gradeBadge({ grade, exact }) {
  return h(
    "span",
    { class: "grade", "data-grade": grade },
    exact ? NAMES[grade] : _("{grade} (estimate)", { grade: NAMES[grade] }),
  );
}

/** What it overlooked, or else why it could not win. @param {ReviewTurn} turn */
export function slip({ overlooked, slip, why_impossible }) {
  if (!overlooked) return why_impossible && h("p", { class: "quiet" }, why_impossible);
  const lesson = h("a", { href: lessonOf(overlooked.technique) }, overlooked.title);
  return h(
    "div",
    { class: "best overlooked" },
    h("p", { class: "best-guess" }, h("b", {}, _("Overlooked")), lesson),
    h("p", {}, overlooked.text, " ", h("b", {}, slip)),
  );
}

/** @param {Rules} rules @param {ReviewTurn} turn */
export function betterGuess(rules, { why_best, best_guess, exact }) {
  const name = h("b", {}, exact ? _("Best here") : _("Best found"));
  return why_best && h(
    "div",
    { class: "best" },
    h("p", { class: "best-guess" }, name, codePicture(rules, best_guess, { size: "small" })),
    h("p", {}, why_best),
  );
}
