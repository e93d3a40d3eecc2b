/** The board helper. */

import assert from "node:assert/strict";
import { facts } from "../../../client/model/facts.ts";
import { playerAt } from "../support/player.ts";

async function submitRow(player, black, white, action = "Add row") {
  player.page.setCount("black", black);
  player.page.setCount("white", white);
  await player.press(action);
}

async function paste(player, text) {
  await player.press("Paste a game");
  player.page.paste.edit(text);
  await player.press("Read it");
  await player.press(/^Use \d+ rows?$/);
}

async function readReasons(player, wanted) {
  await player.press("Why?");
  player.sees(wanted, "Reasons");
}

async function afterPasting(text) {
  const player = await playerAt("/helper");
  await paste(player, text);
  return player;
}

function rows({ page }) {
  return page.sheet.rows.length;
}

Deno.test("the helper leads a game to its review", async () => {
  const player = await playerAt("/helper");
  await player.press("Use this");
  await submitRow(player, 1, 1);
  player.sees("208 codes left", "Advice");
  await readReasons(player, "It cannot be the code");
  await player.press("Go for the win");
  assert.equal(player.row, "1314");
  await player.press(/^Edit row 1/);
  await submitRow(player, 1, 0, "Save row 1");
  await submitRow(player, 3, 3);
  assert.equal(player.message, "That is 6 pins for 4 pegs.");
  await submitRow(player, 0, 0);
  await player.press("Remove row 1");
  await player.press("Undo");
  assert.equal(rows(player), 2);
  await player.press("Remove row 2");
  await player.reload();
  player.sees("256 codes left", "Advice");
  await player.type("363240");
  assert.equal(player.headline(), "Solved in 2 guesses!");
  await player.openFigures();
  player.sees("2 guesses = par 4.34", "The figures");
});

Deno.test("a suspect row is corrected in one tap, which can be undone", async () => {
  const player = await afterPasting("<i>Sunday</i>\n1122 1 1\n1134 0 0\n2352 1 1\n6242 1 0\n1562 1 2");
  const suspects = () => player.page.consultation.advice.result.value.suspects.map(({ row }) => row);
  assert.equal(player.message, "Read 5 rows.");
  assert.ok(player.canPress("Undo"));
  await readReasons(player, "cannot all be right");
  await player.press("Back");
  await player.press("Correct row 2 to 1 black, 0 white");
  player.sees("It must be", "Advice");
  await readReasons(player, "How the rows lead to it");
  assert.notDeepEqual(player.listItems("Reasons"), []);
  await player.press("Back");
  assert.deepEqual(suspects(), []);
  await player.press("Undo");
  assert.deepEqual(suspects(), [2]);
});

Deno.test("the revealed code settles which suspect it was", async () => {
  const player = await afterPasting("1122 1 0\n2211 0 0");
  player.sees("Row 1 or 2 could be the mistake", "Advice");
  await player.press("Enter the revealed code");
  await player.type("3632");
  player.sees("Row 2 got a wrong reply", "Advice");
  await player.press("Correct row 2 to 0 black, 1 white");
  player.sees("Every row was scored correctly", "Advice");
  await player.openFigures();
  player.sees("Coach’s guesses", "The figures");
});

Deno.test("a row takes a mark for each place, by taps or by keys, and a mis-scored one is found", async () => {
  const player = await playerAt("/helper");
  await player.press("Marks");
  await player.keys("1111");
  await player.press(/^Place 1.*: absent$/);
  await player.press(/^Place 1.*: elsewhere$/);
  await player.reload();
  await player.press("Add row");
  player.sees("125 codes left", "Advice");
  await player.type("12220000");
  player.sees("Row 1 or 2 could be the mistake", "Advice");
  await player.press("Correct row 2 to in place, absent, absent, absent");
  player.sees("64 codes left", "Advice");
});

Deno.test("rows keep their colours unless the player agrees", async () => {
  const player = await playerAt("/helper");
  await player.type("125510");
  await player.press("Your board");
  await player.select("Colour 1", "blue");
  await player.select("Colour 6", "white");
  await player.select("Colour 5", "black");
  const question = player.app.notices.question.value;
  assert.equal(question.cost, "Orange becomes black.");
  await player.press("Cancel");
  assert.equal(player.page.rules.colours[4], "orange");
  await player.reload();
  assert.ok(player.canPress("Edit row 1, red blue orange orange: 1 black, 0 white"));
  for (const control of ["Your board", "With black and white", "Change them", "Done"]) await player.press(control);
  assert.ok(player.canPress("Edit row 1, red blue black black: 1 black, 0 white"));
  await paste(player, "black white white white: nothing");
  await readReasons(player, "black and white are out.");
  player.seesNo("purple", "Reasons");
});

Deno.test("each game remembers its board and its rows", async () => {
  const player = await playerAt("/helper");
  await player.type("112210");
  player.page.changeRules(facts.rules["2x6"]);
  await player.press("Clear rows");
  await player.type("1111");
  await readReasons(player, "scored place by place");
  await player.press("Back");
  await player.press("Your board");
  await player.press("Bulls and Cows");
  player.sees("5,040 numbers left", "Advice");
  await player.reload();
  await player.press("Your board");
  await player.press("Mastermind");
  assert.equal(player.page.rules.description, "2 pegs, 6 colours");
  assert.equal(rows(player), 1);
});

Deno.test("the helper takes house rules for numbers", async () => {
  const player = await playerAt("/helper");
  for (const control of ["Your board", "Bulls and Cows", "Never"]) await player.press(control);
  player.sees("3,024 numbers left", "Advice");
});

Deno.test("a half-typed row outlasts an edit, a suggestion, a reload and another tab", async () => {
  const player = await playerAt("/helper");
  await player.type("112210");
  await player.keys("34");
  player.page.setCount("white", 2);
  for (const control of [/^Edit row 1/, "Cancel", "Use this", "Undo"]) await player.press(control);
  const other = await player.inAnotherTab("/helper");
  await other.press("Remove row 1");
  assert.equal(rows(player), 0);
  await player.reload();
  assert.equal(player.row, "34..");
  await player.type("55");
  assert.ok(other.canPress("Edit row 1, green yellow orange orange: 0 black, 2 white"));
});
