/** The box in which to try any secret against any guess. */

import { Entry } from "../board/entry.js";
import { handleKey } from "../board/keyboard.js";
import { earnedPicture, replyPicture } from "../board/pieces.js";
import { refusal, request } from "../core/api.js";
import { byId, fill, h } from "../core/dom.js";
import { page } from "../core/page.js";
import { capital, replyWords, symbolName } from "../core/words.js";

/** @import { Pin, Reply, Rules } from "../core/types.js" */

/** @param {Rules} rules @param {string} secret @param {string} guess @param {(number | null)[]} matches */
function reasons(rules, secret, guess, matches) {
  const [exact, near] = rules.digits ? ["a bull", "a cow"] : ["a black pin", "a white pin"];
  return matches.map((match, hole) => {
    const name = `${capital(symbolName(rules, guess[hole]))} in place ${hole + 1}`;
    if (match === hole) return `${name} is exactly right: ${exact}.`;
    if (match !== null) return `${name} matches place ${match + 1} of the secret: ${near}.`;
    return `${name} earns nothing: ${
      secret.includes(guess[hole]) ? "its matches are all taken" : "the secret has none"
    }.`;
  });
}

/** @param {HTMLElement} box */
function startTrying(box) {
  const rules = page.rules[box.dataset.rules ?? ""], result = byId("try-result");
  const entry = new Entry(rules, [byId("try-secret"), byId("try-guess")], byId("try-pad"));
  entry.onOverflow = () => fill(result, h("p", {}, "Tap a hole first, then what should go in it."));
  entry.onChange = async () => {
    const { code } = entry;
    if (!code) return void fill(result, h("p", {}, "Fill both rows to see the reply."));
    const secret = code.slice(0, rules.pegs), guess = code.slice(rules.pegs);
    try {
      /** @type {Reply & { pins: Pin[], matches: (number | null)[] }} */
      const reply = await request("score", { rules: rules.name, secret, guess }, { wanted: () => entry.code === code });
      fill(
        result,
        h("p", { class: "turn-row" }, earnedPicture(rules, guess, reply.pins), replyPicture(rules, reply)),
        h("p", {}, h("b", {}, replyWords(rules, reply))),
        h("ul", {}, ...reasons(rules, secret, guess, reply.matches).map((text) => h("li", {}, text))),
      );
    } catch (error) {
      fill(result, h("p", { class: "refusal" }, refusal(error).message));
    }
  };
  byId("try-clear").addEventListener("click", () => entry.set(""));
  box.addEventListener(
    "keydown",
    (event) => handleKey(event, entry, { submit: entry.onChange, stray: entry.onChange }),
  );
  entry.set(box.dataset.example ?? "");
}

const box = document.getElementById("try");
if (box) startTrying(box);
