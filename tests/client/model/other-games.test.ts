/** Two players, the computer's game and the helper's sheet. */

import assert from "node:assert/strict";
import * as v from "valibot";
import { ComputerGameShape, isCracked, turnsOf, withStep } from "../../../client/model/computer-game.ts";
import { blankSheet, recoloured, rulesOfSheet, switchedTo } from "../../../client/model/helper-sheet.ts";
import { breakerOf, newMatch, winnerOf } from "../../../client/model/two-players.ts";
import { lost, SECRET, won } from "../support/records.ts";

const LOCKED = { rules: "4x6", secret: SECRET, steps: [], language: "en" };
const SHEET = { ...blankSheet(), rows: [{ guess: "1123", black: 1, white: 0 }] };

Deno.test("whoever makes the first code guesses second", () => {
  assert.deepEqual([0, 1].map((round) => breakerOf(newMatch(false, 1), round)), [2, 1]);
  assert.deepEqual([0, 1].map((round) => breakerOf(newMatch(false, 2), round)), [1, 2]);
});

Deno.test("fewer guesses win a match, whoever began, and two failures draw", () => {
  assert.equal(winnerOf(newMatch(false, 1), [won(2), won(3)]), 2);
  assert.equal(winnerOf(newMatch(false, 2), [won(2), won(3)]), 1);
  assert.equal(winnerOf(newMatch(), [lost(), won(5)]), 1);
  assert.equal(winnerOf(newMatch(), [won(3), won(3)]), null);
  assert.equal(winnerOf(newMatch(), [lost(), lost()]), null);
});

Deno.test("the computer's guess is scored here, and leaves the codes of its reply's group", () => {
  const groups = [{ black: 0, white: 1, codes: 250 }, { black: 1, white: 0, codes: 256 }];
  const game = withStep(LOCKED, { guess: "1122", candidates: 1296, groups });
  assert.deepEqual(turnsOf(game), [{ guess: "1122", black: 1, white: 0, marks: null, before: 1296, after: 256 }]);
  assert.equal(isCracked(game), false);
  assert.equal(isCracked(withStep(game, { guess: SECRET, candidates: 256, groups: [] })), true);
});

Deno.test("a computer's game with unknown rules or an illegal secret is unreadable", () => {
  const games = [LOCKED, { ...LOCKED, rules: "9x9" }, { ...LOCKED, secret: "7777" }];
  assert.deepEqual(games.filter((game) => v.is(ComputerGameShape, game)), [LOCKED]);
});

Deno.test("the helper's colours are the player's own, filled up with the usual ones", () => {
  const { colours } = rulesOfSheet({ ...SHEET, colours: ["white", "mauve", "blue"] });
  assert.deepEqual(colours, ["white", "blue", "red", "green", "yellow", "orange"]);
});

Deno.test("the helper keeps the game of each kind as it was left", () => {
  const digits = switchedTo(SHEET, "digits");
  assert.deepEqual([digits.rules, digits.rows], ["digits4", []]);
  assert.deepEqual(switchedTo(digits, "colours").rows, SHEET.rows);
});

Deno.test("in another order of colours, every peg keeps its colour", () => {
  const { sheet, changed } = recoloured({ ...SHEET, secret: "1456" }, ["green", "blue", "red"]);
  assert.deepEqual([sheet.rows[0].guess, sheet.secret, changed], ["3321", "3456", []]);
});

Deno.test("pegs whose colour leaves the board take a new one, and only played ones are told of", () => {
  const { sheet, changed } = recoloured(SHEET, ["blue", "green", "yellow", "orange", "white", "black"]);
  assert.deepEqual([sheet.rows[0].guess, changed], ["5512", [{ from: "red", to: "white" }]]);
});
