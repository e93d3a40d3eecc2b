import assert from "node:assert/strict";
import { facts } from "../../../client/model/facts.ts";
import { cluesOf, fragmentOf, nextLevel, puzzleRecord, readFragment } from "../../../client/model/puzzles.ts";
import { faultInRecord } from "../../../client/model/record-checks.ts";
import { answer } from "../../../client/model/scoring.ts";
import { unscramble } from "../../../client/model/scrambling.ts";
import { after, KNUTH, lost, SECRET, TIME, won } from "../support/records.ts";

const PADLOCK = "1.digits3.2.68210.61401.20602.73800.78001";

const at = (level, minutes, details) => after(minutes, { mode: "puzzle", puzzle: { level, rows: 1 }, ...details });

Deno.test("a link's puzzle is a game in play whose secret is the only code that fits", () => {
  const record = readFragment(PADLOCK, TIME);
  assert.equal(faultInRecord(record), null);
  assert.deepEqual([unscramble(record.hidden), record.puzzle], ["042", { level: 2, rows: 5 }]);
});

Deno.test("a puzzle's link has its clues and none of the player's answers", () => {
  const record = readFragment(`${PADLOCK}).`, TIME);
  const solved = { ...record, turns: [...record.turns, answer("042", "042")] };
  assert.deepEqual([fragmentOf(solved), cluesOf(solved).length], [PADLOCK, 5]);
});

Deno.test("a cut or altered link is no puzzle", () => {
  const broken = [
    "",
    "1.digits3.2.68210.61401",
    PADLOCK.slice(0, -1),
    PADLOCK.replace("1.", "2."),
    PADLOCK.replace("digits3", "constructor"),
    PADLOCK.replace(".2.", ".6."),
    PADLOCK.replace("78001", "78022"),
    PADLOCK.replace("78001", "780xy"),
    PADLOCK.replace("78001", "77001"),
  ];
  assert.deepEqual(broken.filter((fragment) => readFragment(fragment, TIME)), []);
});

Deno.test("rows that hold the answer are no puzzle", () => {
  const puzzleOf = (guesses) => puzzleRecord(facts.rules["4x6"], 1, guesses.map((row) => answer(SECRET, row)), TIME);
  assert.equal(puzzleOf(KNUTH), null);
  assert.equal(puzzleOf(KNUTH.slice(0, 4)).status, "playing");
});

Deno.test("the level rises after two unhelped solutions at one level", () => {
  const afterThis = (earlier) => nextLevel([won(2, at(2, 9)), earlier], "4x6");
  assert.equal(afterThis(won(2, at(2, 1))), 3);
  assert.deepEqual([won(2, at(1, 1)), won(2, at(2, 1, { hints: 1 })), lost(at(2, 1))].map(afterThis), [2, 2, 2]);
});

Deno.test("the level falls after giving up, and stays from 1 to 5", () => {
  assert.deepEqual([3, 1].map((level) => nextLevel([lost(at(level, 1))], "4x6")), [2, 1]);
  assert.equal(nextLevel([won(2, at(5, 1)), won(2, at(5, 2))], "4x6"), 5);
});

Deno.test("each sort of puzzle has its own level", () => {
  assert.equal(nextLevel([won(2, at(4, 1))], "digits3"), 1);
});
