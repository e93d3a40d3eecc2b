/** Computer cracks yours. */

import assert from "node:assert/strict";
import { CLASSIC, COMPUTER } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";

const AUTO_PAUSE = 1400;

async function withCodeLocked() {
  const player = await playerAt(COMPUTER);
  await player.type("3632");
  return player;
}

function rows({ page }) {
  return page.game.steps.length;
}

Deno.test("the computer explains each step, and is never sent the code", async () => {
  const player = await playerAt(COMPUTER);
  player.sees("never needs more than 5 guesses");
  await player.type("3632");
  await player.press("Next guess");
  assert.deepEqual(player.figures("Coach"), { "Left before": "1,296", "Worst case": "256", "Left now": "256" });
  assert.equal(player.listItems("How it splits").length, 13);
  await player.press("Predict");
  await player.keys("1234");
  await player.press("Compare");
  assert.deepEqual(player.tableRows("Coach")[0], ["Left at worst", "78", "44"]);
  await player.reload();
  await player.press("Auto play");
  await player.wait(AUTO_PAUSE);
  await player.wait(AUTO_PAUSE);
  player.sees("Cracked in 5");
  await player.press(/^Row 4,/);
  player.sees("It cannot be the code", "Coach");
  const asked = player.line.bodiesSentTo("suggest");
  assert.equal(asked.length, 5);
  assert.doesNotMatch(JSON.stringify(asked), /3632/);
  await player.press("Review");
  await player.openFigures();
  player.sees("5 guesses = par 4.34", "The figures");
  player.seesNo(/\byour?s?\b/i, "The figures");
  player.seesNo(/\byour?s?\b/i, "Coach");
});

Deno.test("the guarantee follows the strategy and the rules", async () => {
  const player = await playerAt(COMPUTER);
  player.page.chooseStrategy("best");
  player.sees("more than 6 guesses, and 4.34 on average");
  await player.changeRules("5 pegs", "8 colours");
  player.sees("more than 7 guesses");
});

Deno.test("a busy coach is waited for, and Pause stops after its guess", async () => {
  const player = await playerAt(COMPUTER);
  player.page.chooseStrategy("best");
  await player.pickRules("5x8");
  await player.press("Random code");
  assert.match(player.row, /^\d{5}$/);
  await player.press("Lock code");
  player.line.refuse("suggest", { status: 503, type: "busy", detail: "The coach is busy." });
  await player.press("Auto play");
  assert.equal(player.app.notices.waiting.value, "The coach is busy.");
  await player.press("Pause");
  await player.reconnect();
  assert.equal(rows(player), 1);
  await player.wait(2 * AUTO_PAUSE);
  assert.equal(rows(player), 1);
});

Deno.test("Next guess keeps half a prediction, and compares a whole one", async () => {
  const player = await withCodeLocked();
  await player.press("Predict");
  await player.keys("12");
  await player.press("Next guess");
  assert.equal(rows(player), 1);
  assert.equal(player.row, "12..");
  await player.keys("34");
  await player.press("Next guess");
  player.sees("You predicted", "Coach");
  await player.press("New code");
  await player.press("Undo");
  assert.equal(rows(player), 2);
});

Deno.test("a code is locked under the rules on the screen", async () => {
  const player = await playerAt(COMPUTER);
  await (await player.inAnotherTab(CLASSIC)).changeRules("5 pegs");
  await player.type("3632");
  await player.press("Next guess");
  assert.equal(rows(player), 1);
});

Deno.test("a refusal is shown, and ends auto play", async () => {
  const player = await withCodeLocked();
  player.line.refuse("suggest", { type: "too-large", status: 422, detail: "This search is too large." });
  await player.press("Auto play");
  player.sees("This search is too large");
  assert.ok(player.canPress("Auto play"));
});

Deno.test("the computer plays numbers too", async () => {
  const player = await playerAt(COMPUTER);
  await player.changeRules("Bulls and Cows", "3", "Not first");
  player.sees("Bulls and Cows");
  await player.type("102");
  await player.press("Next guess");
  player.sees("Cracked in 1");
});
