import assert from "node:assert/strict";
import { dailyWin, numberOf } from "../support/games.ts";
import { CODE_ARCHIVE, NUMBER_ARCHIVE } from "../support/pages.ts";
import { playerAt, playerWith } from "../support/player.ts";

Deno.test("a solved day in the calendar opens its result", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  await player.visit(NUMBER_ARCHIVE);
  await player.press("9 March 2026: cracked in 3 on the day");
  assert.equal(player.headline(), "Cracked in 3");
  assert.equal(player.guesses.length, 3);
  await player.press("Play again");
  assert.match(player.subtitle, /^Replay · /);
  assert.equal(player.progress, "Guess 1 of 25");
  await player.guessWrong();
  await player.reload();
  assert.equal(player.guesses.length, 1);
  await player.visit(`${NUMBER_ARCHIVE}?day=2026-03-09`);
  await player.press("Continue your replay");
  assert.equal(player.guesses.length, 1);
});

Deno.test("the archive shows results, and never touches the streak", async () => {
  const player = await playerWith([dailyWin("2026-03-07"), dailyWin("2026-03-09")]);
  await player.visit(NUMBER_ARCHIVE);
  await player.press("8 March 2026: not played");
  await player.guess(numberOf("2026-03-08"));
  await player.press("Calendar");
  assert.ok(player.canPress("8 March 2026: cracked in 1"));
  assert.equal(player.count(/on the day$/), 2);
  assert.deepEqual(await player.streaks(), [1, 1]);
});

Deno.test("the calendar runs from the first day to today", async () => {
  const player = await playerAt(NUMBER_ARCHIVE);
  assert.equal(player.count(/2026: /), 10);
  assert.ok(!player.canPress("Later month"));
  await player.press("Earlier month");
  assert.equal(player.count(/2026: /), 28);
  await player.press("Earlier month");
  assert.ok(!player.canPress("Earlier month"));
  await player.visit(`${NUMBER_ARCHIVE}?day=2026-03-11`);
  player.sees("not in the archive");
});

Deno.test("a replay's win does not make a lost day solved", async () => {
  const player = await playerAt(`${CODE_ARCHIVE}?day=2026-03-01`);
  await player.resign();
  await player.press("Play again");
  assert.match(player.subtitle, /^Replay/);
  await player.win();
  assert.equal(player.headline(), "Cracked in 1");
  assert.match(player.subtitle, /^Replay/);
  await player.visit(CODE_ARCHIVE);
  assert.ok(player.canPress("1 March 2026: not cracked"));
});
