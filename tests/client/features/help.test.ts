/** The counter and hints. */

import assert from "node:assert/strict";
import { fits } from "../../../client/model/scoring.ts";
import { CLASSIC, NUMBER, TEN_GUESS } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";
import { ask } from "../support/server.ts";

Deno.test("the counter and the hint follow the clues", async () => {
  const player = await playerAt(TEN_GUESS);
  await player.guessWrong(2);
  const { token } = await ask("games", { rules: "digits4", secret: await player.secret() });
  const { candidates, turns } = await ask("play", { token, guesses: player.guesses });
  assert.ok(player.counter.startsWith(`${candidates.toLocaleString("en")} number`), player.counter);
  assert.match(
    player.app.notices.announcement.value.sentence,
    /^Guess 2, \d \d \d \d: \d bulls?, \d cows?\. .* left\.$/,
  );
  await player.press("Hint");
  assert.match(player.message, /fits every clue/);
  assert.ok(turns.every((turn) => fits(turn, player.row)));
});

Deno.test("a row has one hint across a reload, and a new variant has none", async () => {
  const player = await playerAt(CLASSIC);
  async function storedHints() {
    await player.reload();
    return (await player.records()).map(({ hints }) => hints);
  }
  async function hintsAfterAsking() {
    await player.press("Hint");
    assert.match(player.message, /fits every clue/);
    return storedHints();
  }
  assert.deepEqual(await hintsAfterAsking(), [1]);
  assert.deepEqual(await hintsAfterAsking(), [1]);
  await player.changeRules("5 pegs");
  assert.equal(player.row.length, 5);
  assert.deepEqual(await storedHints(), [0]);
  assert.deepEqual(await hintsAfterAsking(), [1]);
});

Deno.test("the daily number has no nudge and no hint", async () => {
  const player = await playerAt(NUMBER);
  assert.ok(!player.canPress("Hint"));
  await player.guessWrong();
  assert.ok(!player.canPress("Nudge"));
});
