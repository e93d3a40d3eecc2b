/** What stands between Guess and the referee: a repeat, Warn and Hard. */

import assert from "node:assert/strict";
import { fits } from "../../../client/model/scoring.ts";
import { CLASSIC } from "../support/pages.ts";
import { playerAt, playerAtAFriends } from "../support/player.ts";

Deno.test("the same guess again asks first", async () => {
  const player = await playerAt(CLASSIC);
  await player.guessWrong();
  const [guess] = player.guesses;
  await player.type(guess);
  await player.press("Cancel");
  assert.deepEqual(player.guesses, [guess]);
  await player.press("Guess");
  await player.press("Play it again");
  assert.deepEqual(player.guesses, [guess, guess]);
});

Deno.test("Warn points at the row, and counts as help", async () => {
  const player = await playerAtAFriends("3632");
  await player.set("check", "warn");
  await player.guess("1122", "1344");
  await player.type("1555");
  assert.match(player.message, /row 2 would have got 1 black, 0 white/);
  assert.equal(player.entry.message.value.row, 2);
  assert.equal(player.guesses.length, 2);
  await player.press("Play it anyway");
  assert.equal(player.guesses.length, 3);
  await player.guess("3632");
  player.sees("with 1 warning", "Result");
  assert.match(await player.share(), /\(4 pegs, 6 colours, with 1 warning\)/);
});

Deno.test("Hard refuses, stays on once the game is begun, and is shared", async () => {
  const player = await playerAtAFriends("4271", "digits4");
  await player.set("check", "hard");
  await player.guess("1234");
  await player.set("check", "off");
  await player.reload();
  await player.type("5678");
  assert.match(player.message, /Not on hard/);
  assert.match(player.subtitle, /^Hard · /);
  assert.equal(player.progress, "Guess 2 of 25");
  await player.keys(["Enter"]);
  await player.clearRow();
  await player.guess("4271");
  assert.match(await player.share(), /^Pegwise Play with a friend 2\/25 \(hard\)/);
  await player.openFigures();
  player.sees("On hard, perfect play too", "The figures");
});

Deno.test("Hard leaves a game that is already begun as it was", async () => {
  const player = await playerAt(CLASSIC);
  const [first, ...others] = await player.wrong(40);
  await player.guess(first);
  const misfit = others.find((code) => !fits(player.record.turns[0], code));
  await player.set("check", "hard");
  await player.type(misfit);
  assert.deepEqual(player.guesses, [first, misfit]);
});
