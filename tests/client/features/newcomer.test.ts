/** Someone who lands straight on a board is told the goal, and their first replies in words. */

import assert from "node:assert/strict";
import { CLASSIC, NUMBER, PRACTICE } from "../support/pages.ts";
import { playerAt, playerAtAFriends } from "../support/player.ts";

const GOAL = "Find the hidden";
const CAPTION = /Right (colour|digit), |None of these|No pins: /;

function captionedRows(player) {
  return player.listItems("Board").flatMap((row, index) => CAPTION.test(row) ? index + 1 : []);
}

Deno.test("the goal says whether there are repeats, and goes with the first guess", async () => {
  const player = await playerAt(CLASSIC);
  player.sees("Find the hidden code. Colours may repeat.", "Board");
  await player.changeRules("Repeats");
  player.sees("Find the hidden code. Its colours all differ.", "Board");
  await player.guessWrong();
  player.seesNo(GOAL);
  await player.visit(NUMBER);
  player.sees("Find the hidden number. Its digits all differ.", "Board");
});

Deno.test("a caption names only the pins that came", async () => {
  const player = await playerAtAFriends("3632");
  await player.guess("1122");
  player.sees("1 black Right colour, right place Pins do not say which peg earned them.", "Board");
  player.seesNo("wrong place", "Board");
  await player.guess("1144");
  player.sees("No pins: none of these colours is in the code.", "Board");
  await player.guess("3311");
  player.sees("1 black Right colour, right place 1 white Right colour, wrong place", "Board");
});

Deno.test("on easy the caption explains the marks", async () => {
  const player = await playerAtAFriends("4271", "digits4");
  await player.press("Easy");
  await player.guess("1234");
  player.sees("2 cows Right digit, wrong place ✓ in place, ↔ elsewhere, ✕ absent.", "Board");
});

Deno.test("the latest of the first three replies is captioned, and then none, in that game only", async () => {
  const player = await playerAt(CLASSIC);
  const captioned = [];
  for (const guess of await player.wrong(4)) {
    await player.guess(guess);
    await player.reload();
    captioned.push(captionedRows(player));
  }
  assert.deepEqual(captioned, [[1], [2], [3], []]);
  await player.resign();
  await player.press("New game");
  player.seesNo(GOAL);
  await player.visit(PRACTICE);
  player.sees(GOAL);
});

for (const [guesses, isStillNew] of [[2, true], [3, false]]) {
  Deno.test(`after a first win in ${guesses}, the next game ${isStillNew ? "still" : "no longer"} teaches`, async () => {
    const player = await playerAt(CLASSIC);
    await player.win(guesses);
    assert.deepEqual(captionedRows(player), []);
    await player.press("New game");
    assert.equal(player.look(({ text }) => text.includes(GOAL)), isStillNew);
  });
}

Deno.test("Escape ends the teaching for good", async () => {
  const player = await playerAt(CLASSIC);
  player.look(() => dispatchEvent(Object.assign(new Event("keydown"), { key: "Escape" })));
  await player.reload();
  player.seesNo(GOAL);
  await player.guessWrong();
  assert.deepEqual(captionedRows(player), []);
});

Deno.test("a caption gives way to the notebook on a phone, and a puzzle has none", async () => {
  const player = await playerAt(CLASSIC);
  await player.guessWrong();
  await player.press("Notebook");
  assert.deepEqual(captionedRows(player), []);
  player.device.isWide.value = true;
  assert.deepEqual(captionedRows(player), [1]);
  await player.visit("/puzzles");
  assert.deepEqual(captionedRows(player), []);
});
