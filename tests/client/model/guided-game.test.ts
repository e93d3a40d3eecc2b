/** The guided game settles its secret as it goes, and must never be caught out. */

import assert from "node:assert/strict";
import { standardRules } from "../../../client/model/facts.ts";
import { guidedGame, nearestWin, surePegs } from "../../../client/model/guided-game.ts";
import { range } from "../../../client/model/lists.ts";
import { allows, answer, matchPegs, randomCode } from "../../../client/model/scoring.ts";
import "../support/facts.ts";
import { seeded } from "../support/random.ts";

const SAMPLE = 12;
/** One for each way in which a row of four can repeat its colours. */
const SHAPES = "1111 1112 1121 1211 2111 1122 1212 1221 1123 1213 1231 2113 2131 2311 1234".split(" ");

function sampleOf(rules, random) {
  return range(1, SAMPLE).map(() => randomCode(rules.guesses, random));
}

function checkThatItIsTrue(rules, game) {
  const secret = game.turns.at(-1).guess;
  const story = game.turns.map(({ guess }) => guess).join();
  assert.ok(game.isWon && allows(rules.secrets, secret), story);
  assert.deepEqual(game.candidates, [secret], story);
  assert.deepEqual(game.turns, game.turns.map(({ guess }) => answer(secret, guess)), story);
  assert.deepEqual(game.firstPins, matchPegs(secret, game.turns[0].guess).pins, story);
}

function finished(rules, guesses) {
  return guidedGame(rules, [...guesses, nearestWin(guidedGame(rules, guesses))]);
}

for (const kind of ["colours", "digits"]) {
  const rules = standardRules(kind);
  const firstGuesses = [...SHAPES.filter((guess) => allows(rules.guesses, guess)), ...sampleOf(rules, seeded())];

  Deno.test(`with ${kind}, a first guess earns one pin of each sort, unless it has only one colour`, () => {
    for (const guess of firstGuesses) {
      const [{ black, white }] = guidedGame(rules, [guess]).turns;
      assert.deepEqual([black, white], [1, new Set(guess).size > 1 ? 1 : 0], guess);
    }
  });

  Deno.test(`with ${kind}, a second guess that fits comes close, the third wins, and every reply is true`, () => {
    for (const first of firstGuesses) {
      const second = nearestWin(guidedGame(rules, [first]));
      const game = finished(rules, [first, second]);
      assert.equal(game.turns[1].black, rules.pegs - 1, first);
      checkThatItIsTrue(rules, game);
    }
  });

  Deno.test(`with ${kind}, a player who heeds nothing is told no lie, and can still win`, () => {
    const random = seeded(2);
    for (const count of range(2, SAMPLE)) {
      const guesses = [...new Set(sampleOf(rules, random))].slice(0, count);
      const winning = guidedGame(rules, guesses).turns.findIndex(({ black }) => black === rules.pegs);
      const wrong = winning < 0 ? guesses : guesses.slice(0, winning);
      const game = finished(rules, wrong);
      checkThatItIsTrue(rules, game);
      const secret = game.turns.at(-1).guess;
      surePegs(guidedGame(rules, wrong)).forEach((symbol, hole) => assert.ok([null, secret[hole]].includes(symbol)));
    }
  });

  Deno.test(`with ${kind}, any third guess that fits wins`, () => {
    const guesses = ["1234", "1562"];
    const { candidates } = guidedGame(rules, guesses);
    assert.ok(candidates.length > 0);
    for (const code of candidates.slice(0, SAMPLE)) checkThatItIsTrue(rules, guidedGame(rules, [...guesses, code]));
  });

  Deno.test(`with ${kind}, the second row starts with the peg that earned the black pin`, () => {
    assert.deepEqual(surePegs(guidedGame(rules, [])), []);
    assert.deepEqual(surePegs(guidedGame(rules, ["1234"])), ["1", null, null, null]);
  });
}
