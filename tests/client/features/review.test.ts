/** The move review, Try again, and training on one's own moves. */

import assert from "node:assert/strict";
import { CLASSIC, CODE } from "../support/pages.ts";
import { playerAt, playerAtAFriends } from "../support/player.ts";
import { ask } from "../support/server.ts";

const SLOPPY = ["1122", "1344", "1111", "3526", "1462", "3632"];
const TECHNIQUE = "/learn/course?for=nothing-in-place";
const LESSON = "Row 2 showed that red is not in place 1. Guess 3 put it there.";
const GRADE = /Best(?! here| found)|Excellent|Good|Fair|Costly|Nothing new/g;

async function afterASloppyGame() {
  const player = await playerAtAFriends("3632");
  await player.guess(...SLOPPY);
  return player;
}

/** Those that are shown, and not their rows' labels too. */
function grades(player, section = "Board") {
  return player.look(({ text }) => text.split("\n")[0].match(GRADE), section);
}

async function figuresOfReview(player) {
  await player.openFigures();
  const figures = player.figures("The figures");
  await player.press("Close");
  await player.press("Back");
  return figures;
}

Deno.test("the review counts at once, and judges when it can", async () => {
  const player = await playerAt(CODE);
  player.line.refuse("review", { status: 503, type: "warming-up", detail: "The coach is warming up." });
  const secret = await player.secret();
  await player.guess("1122", "2211", secret);
  const { token } = await ask("games", { rules: "4x6", secret });
  const { candidates } = await ask("play", { token, guesses: ["1122"] });
  player.sees("warming up", "Result");
  await player.openReview();
  player.sees(`It ruled out ${(1296 - candidates).toLocaleString("en")} of 1,296 codes`);
  player.sees("warming up", "Review");
  await player.reconnect();
  await player.openFigures();
  player.sees("3 guesses = par 4.34 + ", "The figures");
  assert.equal(player.listItems("Codes left").length, 4);
  await player.press("Close");
  assert.equal(grades(player).length, 3);
  await player.press(/^Row 1,/);
  player.sees("Better guess");
  await player.press(/^Row 3,/);
  player.sees(/earned a black pin$/m);
});

Deno.test("the review opens at its lesson, and each row with its point", async () => {
  const player = await afterASloppyGame();
  player.sees("Skill 80", "Result");
  assert.deepEqual(await figuresOfReview(player), { "Skill": "80", "Luck": "Unlucky", "Coach’s guesses": "4" });
  await player.openReview();
  assert.deepEqual(grades(player), ["Good", "Excellent", "Costly", "Good", "Best", "Best"]);
  const review = player.table.coach.value;
  assert.equal(review.openRow, 3);
  player.sees(LESSON, "Result");
  player.sees(LESSON, "Board");
  assert.deepEqual(review.spot.pegs, [{ row: 2, hole: 0 }, { row: 3, hole: 0 }]);
  assert.equal(player.addressOf("Practise this"), `${TECHNIQUE}&kind=colours`);
  await player.press("Why?");
  player.sees("Row 2 got no black pin.", "Board");
  assert.deepEqual(review.job.result.value.turns[2].overlooked.rows, [2]);
  await player.press("Later guess");
  player.sees("Red: crossed out", "Board");
  await player.press("Later guess");
  player.sees("it asked the right question", "Board");
  assert.equal(player.count("Practise this"), 0);
  assert.equal((await player.share()).split("\n")[1], "Skill 80");
});

Deno.test("on a wide screen the review is open beside the board", async () => {
  const player = await afterASloppyGame();
  player.device.isWide.value = true;
  assert.deepEqual(grades(player), ["Good", "Excellent", "Costly", "Good", "Best", "Best"]);
  player.sees(LESSON, "Coach");
  await player.press(/^Row 5,/);
  player.sees("it asked the right question", "Coach");
});

Deno.test("a replay gets no skill, and Share has the first attempt's with the streak", async () => {
  const player = await playerAt(CODE);
  await player.win(2);
  const skill = (await figuresOfReview(player)).Skill;
  await player.press("Replay this code");
  await player.win(2);
  assert.deepEqual(Object.keys(await figuresOfReview(player)), ["Coach’s guesses"]);
  assert.equal((await player.share()).split("\n")[1], `Skill ${skill} · 1-day streak`);
});

Deno.test("a resigned game and a helped one get no skill", async () => {
  const player = await playerAt(CLASSIC);
  await player.guessWrong();
  await player.resign();
  assert.deepEqual(Object.keys(await figuresOfReview(player)), ["Luck", "Coach’s guesses"]);
  await player.press("New game");
  await player.press("Hint");
  await player.clearRow();
  await player.win();
  player.seesNo("Skill", "Result");
  await player.openFigures();
  player.sees("A game with help gets no skill", "The figures");
});

Deno.test("trying again grades another guess, and changes nothing", async () => {
  const player = await afterASloppyGame();
  await player.openReview();
  const before = await player.records();
  assert.ok(before[0].review);
  await player.press("Try again from here");
  const retry = player.table.coach.value.retry.value;
  assert.equal(retry.game.turns.length, 2);
  await player.type("3525", retry.entry);
  assert.deepEqual(grades(player, "Try guess 3 again"), ["Best"]);
  assert.deepEqual(await player.records(), before);
});

Deno.test("a late review leaves the next game's board alone", async () => {
  const player = await playerAt(CLASSIC);
  player.line.slow("review");
  await player.win(3);
  await player.press("New game");
  await player.reconnect();
  assert.equal(player.line.bodiesSentTo("review").length, 1);
  assert.deepEqual(player.guesses, []);
  await player.guessWrong();
  assert.equal(player.table.coach.value, null);
  player.seesNo(/ruled out|Review/);
});

Deno.test("a review that hangs says so, and the rows are counted meanwhile", async () => {
  const player = await playerAt(CODE);
  player.line.slow("review");
  await player.win(2);
  await player.wait(4000);
  player.sees("Still waiting for the server", "Result");
  await player.openReview();
  player.sees("It ruled out", "Board");
  player.sees("Still waiting for the server", "Review");
});

/** The rows show what 1 to 4 have become, and 5 and 6 are alike in this position. */
function renamed(player, code) {
  const shown = player.page.training.value.retry.game.turns.map(({ guess }) => guess).join("");
  assert.equal(shown.length, 8);
  assert.notEqual(shown.slice(0, 4), "1122");
  const unused = [..."123456"].find((symbol) => !shown.includes(symbol));
  return [...code].map((symbol) => shown["11221344".indexOf(symbol)] ?? unused).join("");
}

Deno.test("a costly move comes back shuffled until it is right", async () => {
  const player = await playerAt("/puzzles/yours");
  player.sees("No costly moves to train");
  await player.playAFriends("3632");
  await player.guess(...SLOPPY);
  await player.visit("/stats");
  assert.equal(player.addressOf("Nothing in place"), TECHNIQUE);
  await player.press("Train on your costly moves");
  await player.type(renamed(player, "1111"));
  player.sees("There is a better one");
  await player.press("Show the best guess");
  await player.clearRow();
  await player.type(renamed(player, "3525"));
  player.sees("this one will come back");
  await player.press("Next");
  await player.type(renamed(player, "3525"));
  player.sees("That is it");
  assert.deepEqual((await player.records())[0].mastered, [2]);
  await player.reload();
  player.sees("No costly moves to train");
});
