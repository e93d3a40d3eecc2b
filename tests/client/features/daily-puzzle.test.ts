/** The daily puzzle and its archive. Tuesday 10 March is a padlock, and the next two days are pegs and numbers. */

import assert from "node:assert/strict";
import { sortOn } from "../../../client/model/daily-puzzles.ts";
import { addDays, dayAt } from "../../../client/model/days.ts";
import { ORIGIN } from "../support/device.ts";
import { frozen } from "../support/games.ts";
import { CODE, NUMBER, PUZZLE, PUZZLE_ARCHIVE } from "../support/pages.ts";
import { playerAt } from "../support/player.ts";

const TOMORROW = "2026-03-11T00:05:00Z";
const STREAK = "Daily puzzle";

async function answerWrongly(player) {
  await player.type(...await player.wrong(1));
  assert.match(player.message, /^Not this one/);
  await player.clearRow();
}

async function openSolution(player) {
  await player.press(/step by step\. Solution$/);
  player.sees("Step 1 of");
}

async function giveUp(player) {
  await player.press("Solution");
  await player.confirm();
}

Deno.test("the browser knows each day's sort as the server does", () => {
  for (const [, day, rules] of frozen("daily-puzzles-1.json").days) assert.equal(sortOn(day).name, rules, day);
});

Deno.test("home names the day's game, and follows it from a look to a solution", async () => {
  const player = await playerAt(PUZZLE);
  assert.equal(player.subtitle, "Padlock · No. 69");
  player.sees("One number opens the lock.");
  const home = await player.inAnotherTab("/");
  home.sees(/Daily puzzle\s*Padlock\s*Play/);
  await answerWrongly(player);
  home.sees(/Padlock\s*Continue/);
  await player.win();
  home.sees(/Padlock\s*1-day streak\s*Solved/);
  await home.setTime(TOMORROW);
  home.sees(/Daily puzzle\s*Mastermind\s*1-day streak\s*Play/);
});

Deno.test("nudges and wrong answers keep the streak, and are shared without any row", async () => {
  const player = await playerAt(PUZZLE);
  await player.win();
  await player.setTime(TOMORROW);
  await player.press("Play today’s");
  await player.press("Nudge");
  await answerWrongly(player);
  await player.win();
  assert.deepEqual([player.headline(), player.streak(), await player.streaks(STREAK)], ["Solved!", 2, [2, 2]]);
  assert.deepEqual((await player.share()).split("\n"), [
    "Pegwise Daily puzzle #70 💡❌✅",
    "Mastermind · Level 2",
    "Solved · 2-day streak",
    ORIGIN + PUZZLE,
  ]);
  const figures = await player.stats(/^Daily puzzle$/);
  assert.deepEqual(figures, { "Tried": "2", "Solved": "2", "Without help": "1", "Top level": "2" });
});

Deno.test("asking for the solution ends the streak, and says so first", async () => {
  const player = await playerAt(PUZZLE);
  await player.win();
  await player.setTime(TOMORROW);
  await player.visit(PUZZLE);
  await player.press("Solution");
  assert.match(player.app.notices.question.value.cost, /Your 1-day streak ends/);
  await player.confirm();
  assert.deepEqual(await player.streaks(STREAK), [0, 1]);
  await openSolution(player);
});

Deno.test("Next leads through all three dailies, and then to more puzzles", async () => {
  const player = await playerAt(CODE);
  for (const next of ["Daily number", "Daily puzzle"]) {
    await player.win();
    await player.press(`Next: ${next}`);
  }
  await player.win();
  assert.equal(player.addressOf("Next: Puzzles"), "/puzzles");
  const other = await playerAt(PUZZLE);
  await other.win();
  assert.equal(other.addressOf("Next: Daily number"), NUMBER);
});

Deno.test("at midnight a puzzle that was only looked at gives way to the new one", async () => {
  const player = await playerAt(PUZZLE);
  await player.setTime(TOMORROW);
  assert.deepEqual([player.record.day, player.row], ["2026-03-11", "...."]);
  player.seesNo("unfinished");
});

const TOUCHES = {
  "a typed digit": (player) => player.keys(["1"]),
  "a nudge": (player) => player.press("Nudge"),
  "a mark": (player) => player.keys([{ key: "!", code: "Digit1", shiftKey: true }]),
};

for (const [name, touch] of Object.entries(TOUCHES)) {
  Deno.test(`after ${name} it stays at midnight, and counts if it is finished the next day`, async () => {
    const player = await playerAt(PUZZLE);
    await touch(player);
    await player.setTime(TOMORROW);
    player.sees("A new day has begun.");
    await player.visit(PUZZLE);
    await player.press("Finish it");
    await player.clearRow();
    await player.win();
    assert.deepEqual([player.record.day, player.streak()], ["2026-03-10", 1]);
  });
}

Deno.test("finished two days on, it is an archive game", async () => {
  const player = await playerAt(PUZZLE);
  await answerWrongly(player);
  await player.setTime("2026-03-12T09:00:00Z");
  await player.visit(`${PUZZLE_ARCHIVE}?day=2026-03-10`);
  await player.win();
  player.sees("it is an archive game");
  assert.equal(player.streak(), 0);
});

Deno.test("two tabs play one puzzle", async () => {
  const player = await playerAt(PUZZLE);
  const other = await player.inAnotherTab(PUZZLE);
  await answerWrongly(other);
  await player.win();
  other.sees("after 1 wrong answer", "Result");
  assert.deepEqual((await player.records()).map(({ id }) => id), ["daily-puzzle:digits3:2026-03-10:1"]);
});

Deno.test("an import takes the place of a puzzle that was only looked at, which is not exported", async () => {
  const [solver, looker] = [await playerAt(PUZZLE), await playerAt(PUZZLE)];
  await solver.win();
  await solver.visit("/stats");
  await looker.visit("/stats");
  await looker.press("Export");
  looker.sees("no games to export");
  assert.equal(await looker.import(await solver.export()), "Imported 1 game.");
  assert.deepEqual([(await looker.records()).length, await looker.streaks(STREAK)], [1, [1, 1]]);
});

Deno.test("the sixth format's puzzles make a streak, and one plays on with no server", async () => {
  const player = await playerAt("/stats", { time: TOMORROW });
  player.line.cut();
  const file = frozen("export-6.json");
  assert.match(await player.import({ ...file, games: [{ ...file.games[0], puzzle: undefined }] }), /bad “puzzle”/);
  await player.import(file);
  await player.visit(PUZZLE);
  await player.win();
  assert.equal(player.streak(), 2);
});

Deno.test("the archive goes back to day 1, and never touches the streak", async () => {
  const player = await playerAt(`${PUZZLE_ARCHIVE}?day=2026-01-01`);
  await player.win();
  assert.match(await player.share(), /#1 ✅\nMastermind · Level 3 · archive\nSolved\n.*archive\?day=2026-01-01$/);
  await player.visit(`${PUZZLE_ARCHIVE}?day=2026-01-02`);
  await giveUp(player);
  await player.press("Calendar");
  assert.ok(player.canPress(/1.*: solved$/) && player.canPress(/2.*: not solved$/));
  await player.visit(`${PUZZLE_ARCHIVE}?day=2026-03-09`);
  await player.win();
  await player.visit(`${PUZZLE_ARCHIVE}?day=2026-03-10`);
  await player.win();
  assert.equal(player.streak(), 1);
  for (const day of ["2025-12-31", "2026-03-11", "soon"]) {
    await player.visit(`${PUZZLE_ARCHIVE}?day=${day}`);
    player.sees("not in the archive");
  }
});

Deno.test("a padlock never speaks of bulls or cows", async () => {
  const player = await playerAt(PUZZLE);
  const check = () => player.seesNo(/\b(bulls?|cows?)\b/i);
  await player.type(...await player.wrong(1));
  check();
  await player.press("How to play");
  check();
  await player.reload();
  await giveUp(player);
  await openSolution(player);
  check();
  await player.visit("/stats");
  await player.press(/Not solved$/);
  check();
});

Deno.test("after one visit to home, the next days are played offline, the first three with nudges", async () => {
  const today = dayAt(Date.now()); // The server keeps the days around its own.
  const player = await playerAt("/", { time: `${today}T12:00:00Z` });
  await player.wait(2000);
  player.line.cut();
  for (let ahead = 0; ahead < 7; ahead++) {
    await player.setTime(`${addDays(today, ahead)}T12:00:00Z`);
    await player.visit(PUZZLE);
    await player.press("Nudge");
    assert.equal(player.record.hints, ahead < 3 ? 1 : 0);
    await player.win();
    if (ahead < 3) await openSolution(player);
  }
  assert.equal(player.streak(), 7);
});

Deno.test("a day that is not kept waits for the server", async () => {
  const player = await playerAt("/stats");
  player.line.cut();
  await player.visit(`${PUZZLE_ARCHIVE}?day=2026-01-05`);
  player.sees("This needs the server");
  await player.reconnect();
  await player.win();
});
