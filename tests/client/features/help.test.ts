/** The counter, hints and nudges. */

import assert from "node:assert/strict";
import { holesOf } from "../../../client/model/notebook.ts";
import { fits } from "../../../client/model/scoring.ts";
import { CLASSIC, NUMBER, TEN_GUESS } from "../support/pages.ts";
import { playerAt, playerAtAFriends } from "../support/player.ts";
import { ask } from "../support/server.ts";

/** For each lit row, how many of its pegs are lit. */
function lit({ table, guesses }) {
  const { rows, facts } = table.nudge.card.lit;
  return Object.fromEntries(rows.map((row) => [row, holesOf(facts, guesses[row - 1]).length]));
}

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

Deno.test("a nudge goes by stages, skips what the notebook has, and counts once", async () => {
  const player = await playerAtAFriends("2165", "digits4");
  const card = () => player.table.nudge.card.text;
  await player.press("Nudge");
  assert.match(card(), /^Nothing is known yet/);
  assert.equal(player.record.hints, 0);
  await player.guess("1234", "5678");
  for (const row of [1, 2]) {
    await player.press("Nudge");
    assert.equal(card(), `Look at row ${row}.`);
    await player.press("What follows?");
    await player.press("Mark it");
  }
  await player.keys("21");
  await player.press("Nudge");
  assert.equal(card(), "Look at rows 1 and 2.");
  assert.deepEqual(lit(player), { 1: 0, 2: 0 });
  await player.press("What follows?");
  assert.equal(card(), "0 and 9 are out.");
  await player.press("Why?");
  assert.match(card(), /That makes all 4\./);
  await player.reload();
  await player.press("Nudge");
  assert.equal(card(), "Look at rows 1 and 2.");
  assert.equal(player.row, "21..");
  assert.equal((await player.records())[0].hints, 1);
});

Deno.test("a nudge lights its pegs, and points out a wrong mark", async () => {
  const player = await playerAtAFriends("2165", "digits4");
  await player.guess("1234");
  await player.press("Notebook");
  player.table.holdNotebook({ symbol: "1", place: 1 });
  await player.press("Nudge");
  player.sees("has 1 in place 1 as “surely here”, but the rows say");
  assert.deepEqual(lit(player), { 1: 4 });
  await player.press("Why?");
  await player.press("Mark it");
  player.sees("1 in place 1: not here");
  await player.press("Nudge");
  player.sees("Nothing more is certain yet");
});

Deno.test("the daily number has no nudge and no hint", async () => {
  const player = await playerAt(NUMBER);
  assert.ok(!player.canPress("Hint"));
  await player.guessWrong();
  assert.ok(!player.canPress("Nudge"));
});
