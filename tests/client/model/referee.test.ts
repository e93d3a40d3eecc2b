/** `tests/client/test_referee.py` plays it against the server's. */

import assert from "node:assert/strict";
import { facts } from "../../../client/model/facts.ts";
import { hint, onlyCode, play } from "../../../client/model/referee.ts";
import { answer } from "../../../client/model/scoring.ts";
import { KNUTH, SECRET } from "../support/records.ts";

const CLASSIC = facts.rules["4x6"];
const CLUES = KNUTH.map((guess) => answer(SECRET, guess));

function played(guesses, moves = {}) {
  return play(CLASSIC, SECRET, { guesses, difficulty: "normal", ...moves });
}

Deno.test("Knuth's example leaves 256, 44 and 7 codes, and then one", () => {
  const { status, turns, secret } = played(KNUTH);
  assert.deepEqual(turns.map(({ after }) => after), [256, 44, 7, 1, 1]);
  assert.deepEqual([status, secret], ["won", SECRET]);
});

Deno.test("the secret is told only once the game is over", () => {
  assert.equal(played(["1122"]).secret, null);
  assert.partialDeepStrictEqual(played(["1122"], { resign: true }), { status: "lost", secret: SECRET });
});

Deno.test("the last guess loses unless it is right, and easy has no last guess", () => {
  const wrong = Array(CLASSIC.limits.normal - 1).fill("1111");
  assert.equal(played([...wrong, "1111"]).status, "lost");
  assert.equal(played([...wrong, SECRET]).status, "won");
  assert.equal(played([...wrong, ...wrong], { difficulty: "easy" }).status, "playing");
});

Deno.test("a guess is refused after the end, outside the rules, and on hard if it ignores a clue", () => {
  assert.deepEqual(played([SECRET, "1111"]), { type: "game-over" });
  assert.deepEqual(played(["1117"]), { type: "guess-invalid" });
  assert.deepEqual(played(["1122", "1122"], { hard: true }), { type: "guess-invalid" });
});

Deno.test("the notebook gets only what one reply shows", () => {
  assert.deepEqual(played(["1122"]).notebook, { digits: {}, cells: {} });
  assert.deepEqual(played(["1145"]).notebook.digits, { 1: "out", 4: "out", 5: "out" });
  assert.deepEqual(played(["6331"], { difficulty: "easy" }).notebook, {
    digits: { 6: "in", 3: "in", 1: "out" },
    cells: { "1:6": "no", "2:3": "no", "3:3": "here" },
  });
});

Deno.test("a hint reaches from the first code that fits to the last", () => {
  assert.equal(hint(CLASSIC, [answer(SECRET, "1111")], () => 0), "2222");
  assert.equal(hint(CLASSIC, [answer(SECRET, "1111")], () => 0.999999), "6666");
});

Deno.test("there is an only code neither while several fit nor when none does", () => {
  assert.equal(onlyCode(CLASSIC, CLUES.slice(0, 3)), null);
  assert.equal(onlyCode(CLASSIC, CLUES.slice(0, 4)), SECRET);
  assert.equal(onlyCode(CLASSIC, [...CLUES, answer("1111", "1111")]), null);
});
