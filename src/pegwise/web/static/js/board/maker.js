/** Making a secret code on the board, for the computer, another player or a friend. */

import { request } from "../core/api.js";
import { byId } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { noun, plural } from "../core/words.js";
import { entry, setStage, showBoard } from "./board.js";
import { showPicked } from "./picker.js";

/** @import { Rules } from "../core/types.js" */

/**
 * @param {Rules} rules
 * @param {{ prompt: string, action: string, onLock: (secret: string) => Promise<unknown> | void }} making
 */
export function showMaker(rules, { prompt, action, onLock }) {
  let locking = false;
  /** @param {string} secret */
  async function submit(secret) {
    if (locking) return;
    locking = true;
    entry.set("");
    announce("Locked."); // This also takes the last peg's name out of the page.
    await onLock(secret);
    locking = false;
  }
  setStage("making");
  showBoard({ rules, input: { action, submit, secret: true } });
  byId("picker").hidden = rules.digits;
  if (!rules.digits) showPicked(rules);
  byId("progress").textContent = prompt;
  byId("counter").textContent = plural(rules.codes, `possible ${noun(rules)}`);
  byId("random").textContent = `Random ${noun(rules)}`;
}

// Before any guess, a hint is a code drawn evenly from them all.
byId("random").addEventListener("click", async () => {
  const { rules } = entry, { token } = await request("games", { rules: rules.name });
  const { guess } = await request("hint", { token });
  if (entry.rules === rules && byId("table").dataset.stage === "making") entry.set(guess);
});
