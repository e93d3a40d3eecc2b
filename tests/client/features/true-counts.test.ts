/** What reports and figures say is what is stored. */

import assert from "node:assert/strict";
import { scramble } from "../../../client/model/scrambling.ts";
import { dailyWin, exportOf, frozen, numberGame, played } from "../support/games.ts";
import { withAChallenge } from "../support/links.ts";
import { CLASSIC, CODE, COMPUTER, NUMBER, NUMBER_ARCHIVE } from "../support/pages.ts";
import { playerAt, playerWith } from "../support/player.ts";

const TIMEOUT = { type: "search-timeout", status: 422, title: "Too slow", detail: "The search took too long." };

Deno.test("an earlier easy game takes no counted win away", async () => {
  const player = await playerWith(["2026-03-07", "2026-03-08", "2026-03-09"].map(dailyWin));
  const easy = numberGame("2026-03-08", ["0123", "!"], { hour: 1, difficulty: "easy" });
  assert.doesNotMatch(await player.import(exportOf([easy])), /now counts/);
  assert.deepEqual(await player.streaks(), [3, 3]);
});

Deno.test("three attempts at one day are one puzzle", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  const attempts = [["!"], ["0123", "!"], ["4567", "!"]].map((guesses, index) => {
    const game = numberGame("2026-03-09", guesses, { hour: 12 + index });
    return { ...game, id: game.id.replace(/1$/, index + 1) };
  });
  assert.match(await player.import(exportOf(attempts)), /^Imported 3 games\. 1 puzzle was/);
});

Deno.test("challenges are imported though localStorage is full", async () => {
  const player = await playerAt("/stats");
  player.device.isFull = true;
  assert.match(await player.import(frozen("challenges-1.json")), /Imported 2 challenges\./);
  assert.equal((await player.records({ name: "challenges" })).length, 2);
});

Deno.test("an export says what it leaves out", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  await player.store({ ...dailyWin("2026-03-08"), format: 99 });
  assert.equal((await player.export()).games.length, 1);
  player.sees("1 stored game is left out");
});

Deno.test("of a game that went two ways, the counted one opens, and the other never by itself", async () => {
  const fork = (guess) => ({
    ...played("classic", "4x6", "3632", ["1122", guess]),
    format: 3,
    hidden: scramble("3632"),
  });
  const player = await playerWith([fork("1344")]);
  await player.import(exportOf([fork("5566")]));
  const counted = (await player.records()).find(({ id }) => !id.includes(":"));
  await player.visit(CLASSIC);
  assert.equal(player.record.id, counted.id);
  await player.win();
  await player.visit(CLASSIC);
  assert.deepEqual(player.guesses, []);
});

Deno.test("an easy replay sets no best", async () => {
  const player = await playerAt(CODE);
  await player.win(3);
  await player.press("Replay this code");
  await player.press("Easy");
  await player.win();
  assert.equal(player.figures()["Best of the day"], "3");
  await player.visit("/");
  player.seesNo("best 1");
});

Deno.test("the calendar marks easy and helped days, and knows that yesterday's game can still count", async () => {
  const easy = numberGame("2026-03-07", ["!"], { difficulty: "easy" });
  const player = await playerWith([easy, { ...dailyWin("2026-03-08"), warnings: 1 }, dailyWin("2026-03-09")]);
  await player.visit(NUMBER);
  await player.guessWrong();
  await player.setTime("2026-03-11T09:00:00Z");
  await player.visit(NUMBER_ARCHIVE);
  player.sees(/7 ✓ ?1\* 8 ✓ ?3\* 9 ✓ ?3 10/);
  player.sees("can still count for your streak");
  await player.press(/^10 March/);
  await player.win();
  assert.deepEqual(await player.streaks(), [3, 3]);
});

Deno.test("Erase leaves no name, no helper's row and no computer's game", async () => {
  const { maker: player } = await withAChallenge();
  await player.set("name", "Annabel");
  await player.visit("/helper");
  await player.press("Use this");
  await player.press("Add row");
  await player.visit(COMPUTER);
  await player.type("3632");
  await player.visit("/stats");
  await player.press("Erase");
  await player.confirm();
  assert.doesNotMatch(await player.storedText(), /Annabel/);
  await player.visit("/helper");
  assert.ok(player.page.isBlank);
  await player.visit(COMPUTER);
  assert.ok(player.canPress("Random code"));
});

Deno.test("a review that ran out of time can be asked for again", async () => {
  const player = await playerAt(CLASSIC);
  player.line.refuse("review", TIMEOUT);
  await player.win(2);
  player.line.mend();
  await player.openReview();
  await player.press("Ask again");
  assert.ok((await player.records())[0].review.skill > 0);
});

Deno.test("or it comes on a later page, and the stats show it at once", async () => {
  const player = await playerAt(CLASSIC);
  player.line.refuse("review", TIMEOUT);
  await player.win(2);
  player.line.mend();
  player.line.slow("review");
  await player.visit("/stats");
  player.sees("4 more", "Your skill");
  await player.reconnect();
  player.sees("3 more", "Your skill");
});

Deno.test("an easy game that is unfinished does not take the place of one that can still count", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  await player.visit(NUMBER);
  await player.guessWrong();
  await player.visit("/stats");
  await player.import(exportOf([numberGame("2026-03-10", ["0123", "4567"], { hour: 1, difficulty: "easy" })]));
  assert.deepEqual(await player.streaks(), [1, 1]);
});

Deno.test("of an archive game that went two ways, the first attempt opens", async () => {
  const copy = (guesses, hour) => numberGame("2026-03-05", guesses, { mode: "archive", hour });
  const player = await playerWith([copy(["0123", "4567"], 1), copy(["9876"], 2)]);
  await player.visit(`${NUMBER_ARCHIVE}?day=2026-03-05`);
  assert.deepEqual(player.guesses, ["0123", "4567"]);
});
