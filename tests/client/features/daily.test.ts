/** The faults that players of daily games report. */

import assert from "node:assert/strict";
import { addDays } from "../../../client/model/days.ts";
import { scramble } from "../../../client/model/scrambling.ts";
import { KEYS } from "../../../client/storage/keys.ts";
import { codeOf, dailyWin, numberOf } from "../support/games.ts";
import { CODE, NUMBER, NUMBER_ARCHIVE } from "../support/pages.ts";
import { playerAt, playerWith } from "../support/player.ts";

function withWins(...days) {
  return playerWith(days.map(dailyWin));
}

function onHome({ page }, mode) {
  const { action, note, streak } = page.today({ id: mode, streak: true });
  return [action, note, streak].filter(Boolean);
}

Deno.test("a game counts for the day on which it began", async () => {
  const player = await playerAt(NUMBER, { time: "2026-03-10T23:59:00Z" });
  await player.guessWrong();
  await player.setTime("2026-03-11T00:01:00Z");
  player.sees("A new day has begun");
  await player.reload();
  await player.guess(numberOf("2026-03-10"));
  assert.equal(player.streak(), 1);
  await player.press("Play today’s");
  assert.deepEqual(player.guesses, []);
  await player.guess(numberOf("2026-03-11"));
  const stored = (await player.records()).map(({ day, status }) => [day, status]);
  assert.deepEqual(stored, [["2026-03-10", "won"], ["2026-03-11", "won"]]);
  assert.deepEqual(await player.streaks(), [2, 2]);
});

Deno.test("tabs left open overnight offer the new puzzle", async () => {
  const finished = await playerAt(NUMBER, { time: "2026-03-10T20:00:00Z" });
  await finished.win();
  const home = await finished.inAnotherTab("/");
  const untouched = await finished.inAnotherTab(CODE);
  assert.deepEqual(onHome(home, "daily-number"), ["Cracked in 1", "1-day streak"]);
  await finished.setTime("2026-03-11T07:00:00Z");
  assert.ok(finished.canPress("Play today’s"));
  assert.deepEqual(onHome(home, "daily-number"), ["Play", "1-day streak"]);
  assert.equal(untouched.subtitle, "Mastermind · No. 70");
});

async function withAStreakOfThree() {
  const player = await withWins("2026-03-07", "2026-03-08", "2026-03-09");
  assert.deepEqual(await player.streaks(), [3, 3]);
  await player.visit(NUMBER);
  return player;
}

async function checkThatAnotherBeginsTomorrow(player) {
  await player.setTime("2026-03-11T12:00:00Z");
  assert.deepEqual(await player.streaks(), [0, 3]);
  await player.visit(NUMBER);
  assert.equal(player.record.difficulty, "normal");
  await player.guess(numberOf("2026-03-11"));
  assert.deepEqual(await player.streaks(), [1, 3]);
}

Deno.test("a missed day ends a streak", async () => {
  await checkThatAnotherBeginsTomorrow(await withAStreakOfThree());
});

Deno.test("a loss ends a streak", async () => {
  const player = await withAStreakOfThree();
  await player.press("Resign");
  player.sees("Your 3-day streak ends");
  await player.confirm();
  assert.equal((await player.stats("Daily number")).Played, "4");
  assert.deepEqual(await player.streaks(), [0, 3]);
  await checkThatAnotherBeginsTomorrow(player);
});

Deno.test("an easy game ends a streak", async () => {
  const player = await withAStreakOfThree();
  await player.press("Easy");
  player.sees("Your 3-day streak ends");
  await player.confirm();
  assert.ok(player.canPress("Hint"));
  await player.win();
  assert.equal((await player.stats("Daily number")).Played, "3");
  assert.deepEqual(await player.streaks(), [0, 3]);
  await checkThatAnotherBeginsTomorrow(player);
});

Deno.test("the daily number has one attempt", async () => {
  const player = await playerAt(NUMBER);
  await player.resign();
  await player.visit(NUMBER);
  assert.equal(player.headline(), "Not this time");
  player.seesNo("ran out");
  assert.ok(!player.canPress("Guess"));
});

Deno.test("a code that comes up again is not already solved", async () => {
  const seen = new Map();
  let day = "2026-01-01";
  for (; !seen.has(codeOf(day)); day = addDays(day, 1)) seen.set(codeOf(day), day);
  const player = await playerAt("/");
  for (const when of [seen.get(codeOf(day)), day]) {
    await player.setTime(`${when}T12:00:00Z`);
    await player.visit(CODE);
    assert.equal(player.progress, "Guess 1 of 10");
    await player.guess(codeOf(day));
  }
  assert.equal((await player.stats("Daily code")).Won, "2");
});

Deno.test("the daily code keeps its best, and shares its first", async () => {
  const player = await playerAt(CODE);
  await player.win(3);
  await player.press("Replay this code");
  assert.match(player.subtitle, /^Replay · /);
  assert.equal(player.progress, "Guess 1 of 10");
  await player.win(1);
  assert.deepEqual(player.figures(), { "First attempt": "3", "Best of the day": "1" });
  await player.openFigures();
  player.sees("Coach’s guesses", "The figures");
  for (const part of ["The figures", "Review", "Result"]) player.seesNo(/Luck|good luck/, part);
  assert.match(await player.share(), /^Pegwise Daily code #69 3\/10\n/);
  await player.visit("/");
  assert.deepEqual(onHome(player, "daily-code"), ["Cracked in 3", "best 1", "1-day streak"]);
  assert.deepEqual(await player.streaks("Daily code"), [1, 1]);
});

Deno.test("the daily code has a streak and an archive", async () => {
  const player = await playerAt("/");
  for (const day of ["2026-03-08", "2026-03-09"]) {
    await player.setTime(`${day}T12:00:00Z`);
    await player.visit(CODE);
    await player.win(2);
  }
  assert.equal(player.streak(), 2);
  await player.setTime("2026-03-10T12:00:00Z");
  await player.visit(CODE);
  await player.press("Resign");
  player.sees("Your 2-day streak ends");
  await player.visit("/");
  assert.deepEqual(onHome(player, "daily-code"), ["Play", "2-day streak"]);
  await player.visit("/mastermind/archive");
  await player.press("7 March 2026: not played");
  await player.guess(codeOf("2026-03-07"));
  assert.equal(player.headline(), "Cracked in 1");
  assert.deepEqual(await player.streaks("Daily code"), [2, 2]);
});

Deno.test("two tabs lose no guess, and count the game once", async () => {
  const one = await playerAt(NUMBER);
  const two = await one.inAnotherTab(NUMBER, (tab) => tab.isAsleep = true);
  const [first, second] = await two.wrong(2);
  await one.guess(first);
  assert.equal((await one.records())[0].turns.length, 1);
  await two.type(second);
  assert.deepEqual([one.guesses, two.guesses], [[first, second], [first, second]]);
  await two.guess(numberOf("2026-03-10"));
  assert.equal(one.headline(), "Cracked in 3");
  assert.deepEqual((await one.records()).map(({ turns }) => turns.map(({ guess }) => guess)), [one.guesses]);
  assert.equal((await one.stats("Daily number")).Played, "1");
});

Deno.test("a daily in play outlasts a change of the seed", async () => {
  const player = await playerAt(NUMBER);
  await player.guessWrong(2);
  player.line.tamper("days", async (body, send) => {
    const days = await (await send(body)).json();
    return Response.json({ ...days, codes: { digits4: scramble("9876".repeat(100)) } });
  });
  await player.reload();
  assert.equal(player.app.dailyCodes(player.table.rules, "2026-03-10"), "9876");
  await player.guess(numberOf("2026-03-10"));
  assert.equal(player.headline(), "Cracked in 3");
});

Deno.test("a daily that ends too late is an archive result", async () => {
  const player = await withWins("2026-03-05", "2026-03-07", "2026-03-08", "2026-03-09");
  await player.setTime("2026-03-06T12:00:00Z");
  await player.visit(NUMBER);
  await player.guessWrong();
  await player.setTime("2026-03-09T12:00:00Z");
  await player.visit(NUMBER_ARCHIVE);
  await player.press("6 March 2026: unfinished");
  await player.press("Resign");
  player.sees("streak stay as they are");
  await player.press("Cancel");
  await player.guess(numberOf("2026-03-06"));
  player.sees("it is an archive game", "Result");
  assert.equal((await player.stats("Daily number")).Played, "4");
  assert.deepEqual(await player.streaks(), [3, 3]);
  await player.visit(NUMBER_ARCHIVE);
  assert.ok(player.canPress("6 March 2026: cracked in 2"));
});

Deno.test("a past day cannot be begun, and its typed row moves on", async () => {
  const player = await playerAt(NUMBER, { time: "2026-03-10T23:00:00Z" });
  await player.keys("7");
  await player.setTime("2026-03-11T07:00:00Z");
  assert.equal(player.subtitle, "Bulls and Cows · No. 70");
  assert.equal(player.row, "7...");
});

Deno.test("a first guess after midnight does not count for the day before", async () => {
  const times = { started: "2026-03-10T00:00:01.000Z", finished: "2026-03-10T00:05:00.000Z" };
  const player = await playerWith([{ ...dailyWin("2026-03-09"), ...times }]);
  player.sees("after its day", "Past games");
  player.seesNo("Streak");
  await player.setTime("2026-03-10T08:00:00Z");
  await player.visit(NUMBER);
  await player.setTime("2026-03-10T20:00:00Z");
  await player.reload();
  await player.guessWrong();
  assert.match((await player.records()).at(-1).started, /^2026-03-10T20:00/);
});

Deno.test("home's Play opens today's game, which offers yesterday's", async () => {
  const player = await playerAt(NUMBER, { time: "2026-03-09T20:00:00Z" });
  await player.guessWrong();
  await player.setTime("2026-03-10T12:00:00Z");
  await player.visit("/");
  assert.deepEqual(onHome(player, "daily-number"), ["Play"]);
  await player.press(/Daily number/);
  assert.equal(player.record.day, "2026-03-10");
  await player.press("Finish it");
  assert.equal(player.guesses.length, 1);
});

Deno.test("home's finished daily opens the result, and not a replay", async () => {
  const player = await playerAt(CODE);
  await player.win(2);
  await player.press("Replay this code");
  await player.guessWrong();
  await player.reload();
  assert.match(player.subtitle, /^Replay · /);
  assert.equal(player.progress, "Guess 2 of 10");
  await player.visit("/");
  assert.deepEqual(onHome(player, "daily-code"), ["Cracked in 2", "1-day streak"]);
  await player.press(/Daily code.*Cracked in 2/);
  assert.equal(player.headline(), "Cracked in 2");
  await player.press("Continue your replay");
  assert.equal(player.guesses.length, 1);
});

Deno.test("easy outlasts a reload, and its hint does not follow to normal", async () => {
  const player = await playerAt(NUMBER);
  await player.press("Easy");
  await player.confirm();
  assert.ok(player.canPress("Hint"));
  await player.reload();
  await player.press("Hint");
  assert.match(player.message, /fits every clue/);
  await player.press("Normal");
  assert.equal(player.row, "....");
  await player.win();
  assert.deepEqual((await player.records()).map(({ difficulty, hints }) => [difficulty, hints]), [["normal", 0]]);
});

Deno.test("the secret stands plainly in nothing that is stored or fetched", async () => {
  const player = await playerAt(CODE);
  await player.guessWrong(3);
  const secret = await player.secret();
  assert.notEqual(player.app.prefs.get(KEYS.days).first, "");
  const readable = async () => JSON.stringify([await player.storedText(), player.line.exchanges]);
  assert.ok(!(await readable()).includes(secret));
  await player.resign();
  assert.ok((await readable()).includes(secret));
});

Deno.test("a streak of five is offered an export", async () => {
  const player = await withWins("2026-03-06", "2026-03-07", "2026-03-08", "2026-03-09");
  await player.visit(NUMBER);
  await player.win();
  await player.press("Export a copy");
  assert.equal(JSON.parse(player.tab.downloads[0]).games.length, 5);
});
