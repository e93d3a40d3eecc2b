/** What the player typed or chose stays, and what they put away goes. */

import assert from "node:assert/strict";
import { chooseCheck } from "../../../client/features/shell/checking.ts";
import { fits } from "../../../client/model/scoring.ts";
import { CLASSIC, CODE, COMPUTER, PRACTICE, TWO_PLAYERS } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";

const AFTER_A_HINT = {
  "a second hint": (player) => player.press("Hint"),
  "a reload": (player) => player.reload(),
  "the notebook": (player) => player.press("Notebook"),
  "a change of rules": (player) => player.pickRules("4x8"),
};

for (const [name, interrupt] of Object.entries(AFTER_A_HINT)) {
  Deno.test(`Undo brings the player's own row back after a hint and ${name}`, async () => {
    const player = await playerAt(CLASSIC);
    await player.keys("123");
    await player.press("Hint");
    await interrupt(player);
    await player.press("Undo");
    assert.equal(player.row, "123.");
    assert.ok(!player.canPress("Undo"));
  });
}

Deno.test("a guess ends the offer to undo a hint", async () => {
  const player = await playerAt(CLASSIC);
  await player.keys("123");
  await player.press("Hint");
  await player.clearRow();
  await player.guessWrong();
  await player.reload();
  assert.ok(!player.canPress("Undo"));
});

Deno.test("a game begun with Warn is still warned of after Hard is chosen", async () => {
  const player = await playerAt(CLASSIC);
  chooseCheck(player.app.prefs, "warn");
  const [first, ...others] = await player.wrong(40);
  await player.guess(first);
  chooseCheck(player.app.prefs, "hard");
  await player.type(others.find((code) => !fits(player.record.turns[0], code)));
  assert.ok(player.canPress("Play it anyway"));
});

Deno.test("both of two players have one difficulty, which stays in their match", async () => {
  const player = await playerAt(TWO_PLAYERS);
  player.page.setAids(true);
  await player.type("3612");
  await player.press("I’m player 2: start");
  await player.press("Easy");
  await player.win();
  await player.press(/^Swap/);
  await player.set("check", "hard");
  await player.type("1456");
  await player.press("I’m player 1: start");
  assert.ok(!player.canPress("Normal"));
  await player.guessWrong();
  assert.deepEqual([player.record.difficulty, Boolean(player.record.hard)], ["easy", false]);
  await player.visit(PRACTICE);
  assert.equal(player.record.difficulty, "normal");
});

Deno.test("a chosen puzzle level lasts", async () => {
  const player = await playerAt("/puzzles");
  await player.press(/^Level \d$/);
  await player.press("5");
  await player.win();
  await player.press("Next puzzle");
  assert.ok(player.canPress("Level 5"));
  await player.visit("/puzzles");
  assert.ok(player.canPress("Level 5"));
});

async function predicting(rules, prediction) {
  const player = await playerAt(COMPUTER);
  await player.pickRules(rules);
  await player.type("3612");
  await player.press("Predict");
  await player.keys(prediction);
  return player;
}

Deno.test("a cancelled prediction is not sent", async () => {
  const player = await predicting("4x6", "1234");
  await player.press("Predict");
  await player.press("Next guess");
  assert.doesNotMatch(JSON.stringify(player.line.bodiesSentTo("suggest")), /1234/);
  assert.equal(player.page.game.steps.length, 1);
});

Deno.test("a prediction that the rules forbid does not hold up the next guess", async () => {
  const player = await predicting("digits4", "");
  player.entry.set("1123");
  await player.press("Next guess");
  assert.equal(player.page.game.steps.length, 1);
});

Deno.test("the helper's New game clears the typed row and its pins, and Undo brings them back", async () => {
  const player = await playerAt("/helper");
  await player.keys("1234");
  player.page.setCount("black", 2);
  await player.press("New game");
  assert.deepEqual([player.row, player.page.reply.value.black], ["....", 0]);
  await player.press("Undo");
  assert.deepEqual([player.row, player.page.reply.value.black], ["1234", 2]);
});

for (const path of [COMPUTER, TWO_PLAYERS, "/friend"]) {
  Deno.test(`half a secret on ${path} outlasts a reload, as for a new language, but not a new visit`, async () => {
    const player = await playerAt(path);
    await player.keys("36");
    await player.reload();
    assert.equal(player.row, "36..");
    await player.visit(path);
    assert.equal(player.row, "....");
  });
}

Deno.test("a comma on a French keyboard enters no colour", async () => {
  const player = await playerAt(CLASSIC);
  await player.pickRules("4x9");
  await player.keys([{ key: ",", code: "KeyM" }]);
  assert.equal(player.row, "....");
});

Deno.test("a reload brings back a prediction that is open, and none that is cancelled", async () => {
  const player = await predicting("4x6", "1234");
  await player.press("Predict");
  await player.press("Predict");
  await player.reload();
  assert.deepEqual([player.page.isPredicting.value, player.row], [true, "1234"]);
  await player.press("Predict");
  await player.reload();
  await player.press("Next guess");
  assert.doesNotMatch(JSON.stringify(player.line.bodiesSentTo("suggest")), /1234/);
});

Deno.test("half of the helper's revealed code outlasts a reload, and so does the row behind it", async () => {
  const player = await playerAt("/helper");
  await player.type("1234");
  await player.keys("5");
  player.page.aimAt("secret");
  await player.keys("36");
  await player.reload();
  assert.deepEqual([player.page.purpose.value, player.row], ["secret", "36.."]);
  player.page.aimAt("new");
  await player.reload();
  assert.deepEqual([player.page.purpose.value, player.row], ["new", "5..."]);
});

Deno.test("Undo brings back the row that a hint replaced just before midnight", async () => {
  const player = await playerAt(CODE);
  await player.keys("123");
  await player.press("Hint");
  await player.setTime("2026-03-11T00:00:05Z");
  await player.wait(24 * 3_600_000);
  await player.reload();
  await player.press("Undo");
  assert.deepEqual([player.record.day, player.row], ["2026-03-11", "123."]);
});
