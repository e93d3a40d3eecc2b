import assert from "node:assert/strict";
import { range } from "../../../client/model/lists.ts";
import { dailyWin, played } from "../support/games.ts";
import { playerWith } from "../support/player.ts";

function classicWin(number) {
  const guesses = [...Array(number % 2 + 1).fill("1111"), "1234"];
  return played("classic", "4x6", "1234", guesses, { number, loss: 2 - number / 4 });
}

const GAMES = [
  ...range(0, 5).map(classicWin),
  played("classic", "4x8", "1234", Array(12).fill("1111"), { number: 6 }),
  played("ten-guess", "digits4", "1234", ["1234"], { number: 7, difficulty: "strict" }),
  played("practice", "digits4", "1234", ["1234"], { number: 8, loss: 9 }),
];

Deno.test("each mode has its figures, its chart and its variants", async () => {
  const player = await playerWith(GAMES);
  assert.deepEqual(player.figures("Classic"), { Played: "7", Won: "6", Average: "2.50", Best: "2" });
  assert.equal(player.figures("Ten-guess challenge").Best, "1");
  assert.deepEqual(player.listItems("Classic").slice(0, 4), ["1 0", "2 3", "3 3", "4 0"]);
  assert.deepEqual(player.tableRows("Classic").at(-1), ["4 pegs, 8 colours", "1", "0", "–", "–"]);
});

Deno.test("the trend compares the latest games with those before", async () => {
  const player = await playerWith(GAMES);
  player.sees("dipped a little lately. Last 3 games: 66. Before that: 74.", "Your skill");
});

Deno.test("a past game opens with its review", async () => {
  const player = await playerWith(GAMES);
  await player.press(/Lost$/);
  assert.equal(player.listItems("Board").length, 12);
  player.sees(/Classic.* · Lost/, "Review");
  await player.openFigures();
  player.sees("Your choices cost", "The figures");
});

Deno.test("erasing asks first, and names the cost", async () => {
  const player = await playerWith([dailyWin("2026-03-08"), dailyWin("2026-03-09")]);
  await player.press("Erase");
  player.sees("2 games and your 2-day streak");
  await player.press("Cancel");
  assert.equal((await player.records()).length, 2);
  await player.press("Erase");
  await player.confirm();
  player.sees("No finished games yet");
  assert.deepEqual(await player.records(), []);
});

Deno.test("erasing takes the name, the helper's rows and the computer's game too", async () => {
  const player = await playerWith([dailyWin("2026-03-09")]);
  const helper = await player.inAnotherTab("/helper");
  await helper.type("112210");
  const computer = await player.inAnotherTab("/mastermind/computer");
  await computer.type("3632");
  await player.set("name", "Annabel");
  await player.press("Erase");
  await player.confirm();
  assert.deepEqual(helper.page.sheet.rows, []);
  assert.equal(computer.page.game, null);
  assert.doesNotMatch(await player.storedText(), /Annabel/);
});
