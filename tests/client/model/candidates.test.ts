import * as fc from "fast-check";
import assert from "node:assert/strict";
import { countOf, spaceOf } from "../../../client/model/candidates.ts";
import { facts } from "../../../client/model/facts.ts";
import { allows, answer, fits } from "../../../client/model/scoring.ts";
import "../support/facts.ts";

const ALL_RULES = Object.values(facts.rules);
const SMALL_RULES = ALL_RULES.filter(({ symbols, pegs }) => symbols.length ** pegs <= 1300);
const LONG_RULES = ["5x5", "6x3", "6x3-blanks", "digits4-nolead"].map((name) => facts.rules[name]);

/** Every secret, in order. */
function plainCodes({ symbols, pegs, secrets }) {
  let rows = [""];
  for (let peg = 0; peg < pegs; peg++) rows = rows.flatMap((row) => [...symbols].map((symbol) => row + symbol));
  return rows.filter((row) => allows(secrets, row));
}

function listed(space, codes) {
  return Array.from({ length: countOf(codes) }, (_code, place) => space.codeAt(codes, place));
}

function rowOf({ symbols, pegs }) {
  return fc.string({ unit: fc.constantFrom(...symbols), minLength: pegs, maxLength: pegs });
}

/** Each clue has a secret of its own now and then, so that some sets of clues leave no code. */
function positions(someRules) {
  return fc.constantFrom(...someRules).chain((rules) => {
    const turn = fc.record({ guess: rowOf(rules), easy: fc.boolean(), liar: fc.option(rowOf(rules), { freq: 2 }) });
    return fc.tuple(rowOf(rules), fc.array(turn, { minLength: 1, maxLength: 3 })).map(([secret, turns]) => ({
      name: rules.name,
      clues: turns.map(({ guess, easy, liar }) => answer(liar ?? secret, guess, easy)),
    }));
  });
}

function agreesWithThePlainVersion({ name, clues }) {
  const rules = facts.rules[name];
  const space = spaceOf(rules);
  const expected = plainCodes(rules).filter((code) => clues.every((clue) => fits(clue, code)));
  assert.deepEqual(listed(space, space.fittingAll(clues)), expected);
}

Deno.test("the codes that fit some clues are those that a plain search finds, in order", () => {
  fc.assert(fc.property(positions(SMALL_RULES), agreesWithThePlainVersion), { seed: 1, numRuns: 250 });
});

Deno.test("so they are with five and six pegs, where the count of pins needs a third bit", () => {
  fc.assert(fc.property(positions(LONG_RULES), agreesWithThePlainVersion), { seed: 2, numRuns: 40 });
});

Deno.test("every rule set starts with as many codes as Python counts", () => {
  for (const rules of ALL_RULES) assert.equal(countOf(spaceOf(rules).secrets), rules.codes, rules.name);
});

Deno.test("the largest rules have their first and last codes", () => {
  const space = spaceOf(facts.rules["6x9-blanks"]);
  assert.deepEqual([space.codeAt(space.secrets, 0), space.codeAt(space.secrets, 999_999)], ["111111", "______"]);
});

Deno.test("a set's count is its number of ones", () => {
  const hasItsOnes = (codes) => countOf(codes) === codes.toString(2).replaceAll("0", "").length;
  fc.assert(fc.property(fc.bigInt({ min: 0n, max: 2n ** 300n }), hasItsOnes), { seed: 3 });
  assert.equal(countOf(0n), 0);
});
