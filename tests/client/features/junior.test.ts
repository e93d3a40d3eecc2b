/** Junior's boards, its stars and a repeated row. */

import assert from "node:assert/strict";
import { JUNIOR_BOARDS } from "../../../client/model/junior.ts";
import { CLASSIC, JUNIOR } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";

function stars(player, section) {
  return Number(player.look(({ text }) => text.match(/Stars: (\d) of 3/)?.[1] ?? 0, section));
}

function controlsOfResult(player) {
  return player.look((result) => result.controls(/./).map(({ textContent }) => textContent), "Result");
}

async function chooseBoard(player, number) {
  await player.press(/^Board \d$/);
  await player.press(new RegExp(`^Board ${number} · `));
}

Deno.test("good wins lead through every board to real pins, and on to Classic", async () => {
  const player = await playerAt(JUNIOR);
  for (const [place, { rules, difficulty, par }] of JUNIOR_BOARDS.entries()) {
    if (place) await player.press("Next board");
    assert.deepEqual([player.record.rules, player.record.difficulty], [rules, difficulty]);
    assert.ok(player.canPress(`Board ${place + 1}`));
    player.sees(difficulty === "easy" ? "Move it" : "One has to move", "Board");
    await player.win(par);
    assert.equal(Boolean(player.record.turns[0].marks), difficulty === "easy");
    assert.equal(stars(player, "Result"), 3);
  }
  assert.ok(!player.canPress("Next board"));
  assert.equal(player.addressOf(/^Classic/), CLASSIC);
});

Deno.test("nine mashed guesses get one star, and only Play again", async () => {
  const player = await playerAt(JUNIOR);
  await player.win(9);
  assert.equal(stars(player, "Result"), 1);
  assert.deepEqual(controlsOfResult(player), ["Play again"]);
  await player.press("Play again");
  assert.deepEqual([player.record.rules, player.guesses], [JUNIOR_BOARDS[0].rules, []]);
});

Deno.test("the board shows the stars still to be won, and two of them lead on", async () => {
  const player = await playerAt(JUNIOR);
  assert.equal(stars(player, "Board"), 3);
  await player.guessWrong(JUNIOR_BOARDS[0].par);
  assert.equal(stars(player, "Board"), 2);
  await player.win();
  assert.equal(stars(player, "Result"), 2);
  assert.deepEqual(controlsOfResult(player), ["Play again", "Next board"]);
});

Deno.test("a hint costs a star", async () => {
  const player = await playerAt(JUNIOR);
  await player.press("Hint");
  await player.clearRow();
  await player.win();
  assert.equal(stars(player, "Result"), 2);
});

Deno.test("a repeated row is pointed at and emptied, and costs nothing", async () => {
  const player = await playerAt(JUNIOR);
  await player.guessWrong(2);
  await player.keys(player.guesses[1]);
  assert.ok(player.page.isRepeating);
  await player.press("Guess");
  assert.deepEqual([player.row, player.entry.message.value.row, player.guesses.length], ["...", 2, 2]);
  assert.ok(!player.page.isRepeating);
  await player.win();
  assert.equal(stars(player, "Result"), 3);
});

Deno.test("the chip opens any board, each keeps its game, and a new visit opens the last one", async () => {
  const player = await playerAt(JUNIOR);
  await player.guessWrong(2);
  await chooseBoard(player, 4);
  assert.deepEqual([player.record.rules, player.guesses], [JUNIOR_BOARDS[3].rules, []]);
  await player.guessWrong();
  await player.visit(JUNIOR);
  assert.deepEqual([player.record.rules, player.guesses.length], [JUNIOR_BOARDS[3].rules, 1]);
  await chooseBoard(player, 1);
  assert.equal(player.guesses.length, 2);
});

Deno.test("a reload comes back to the stars, and a new visit to a new game", async () => {
  const player = await playerAt(JUNIOR);
  await player.win(2);
  await player.reload();
  assert.equal(stars(player, "Result"), 3);
  await player.visit(JUNIOR);
  assert.deepEqual(player.guesses, []);
});

Deno.test("running out of rows with real pins is a good try, with no stars", async () => {
  const player = await playerAt(JUNIOR);
  await chooseBoard(player, 4);
  await player.guessWrong(player.table.rules.limits.normal);
  assert.deepEqual([player.headline(), stars(player, "Result")], ["Good try!", 0]);
  assert.deepEqual(controlsOfResult(player), ["Play again"]);
});
