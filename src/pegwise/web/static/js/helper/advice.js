/** What the helper has to say: the next guess, the suspect rows, or the found code. */

import { codeList, codePicture, replyPicture } from "../board/pieces.js";
import { button, h } from "../core/dom.js";
import { noun, plural, replyWords } from "../core/words.js";

/** @import { Reply, Rules, Suggestion, Suspect } from "../core/types.js" */

/** @param {Rules} rules @param {Suggestion} advice @param {(guess: string) => void} use */
export function adviceParts(rules, advice, use) {
  if (!advice.candidates) return [h("h2", {}, "Something does not add up"), h("p", {}, advice.reason)];
  const picture = (/** @type {string} */ code) => codePicture(rules, code, { size: "small" });
  if (advice.solved) return [h("h2", {}, `Solved in ${plural(advice.turns.length, "guess")}!`)];
  const { alternative, codes } = advice;
  return [
    h("h2", {}, "Next guess", h("span", { class: "quiet" }, `${plural(advice.candidates, noun(rules))} left`)),
    h("p", { class: "offer" }, picture(advice.guess), button("Use this", () => use(advice.guess), "primary")),
    h("p", { class: "quiet" }, advice.reason, advice.why_probe && ` ${advice.why_probe}`),
    alternative &&
    h("p", { class: "offer" }, picture(alternative.guess), button("Go for the win", () => use(alternative.guess))),
    codes.length > 1 && h("details", {}, h("summary", {}, `See all ${codes.length}`), codeList(rules, codes)),
  ];
}

/**
 * The replies that would mend a row, one tap each.
 * @param {Rules} rules @param {Suspect} suspect @param {boolean} certain @param {(reply: Reply) => void} correct
 */
export function corrections(rules, { row, replies }, certain, correct) {
  const choices = replies.map(([black, white]) => {
    const words = replyWords(rules, { black, white }), label = `Correct row ${row} to ${words}`;
    const attributes = {
      type: "button",
      class: "button",
      "aria-label": label,
      onclick: () => correct({ black, white }),
    };
    return h("button", attributes, replyPicture(rules, { black, white }), !rules.digits && words.replace(", ", "\n"));
  });
  const lead = certain ? "This reply is wrong. It should be:" : "This reply may be wrong. These would fit:";
  return h("div", { class: "corrections" }, h("p", {}, lead), ...choices);
}

/** @param {Rules} rules @param {Suggestion} advice @param {string} secret the revealed code @param {() => void} forget */
export function checkedParts(rules, { mistakes }, secret, forget) {
  const verdict = mistakes?.length
    ? `${plural(mistakes.length, "row")} did not get the right reply. Correct what is marked to see the review.`
    : "Every row was scored correctly.";
  const heading = h("h2", {}, `The ${noun(rules)} was`, codePicture(rules, secret, { size: "small" }));
  return [heading, h("p", {}, verdict), button(`Forget this ${noun(rules)}`, forget)];
}
