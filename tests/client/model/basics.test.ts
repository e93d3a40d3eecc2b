/** Facts, lists and scrambling. */

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { facts, isRulesName, standardRules, withChoice } from "../../../client/model/facts.ts";
import { groupBy, mean, range, sortedBy } from "../../../client/model/lists.ts";
import { scramble, scrambleValue, unscramble, unscrambleValue } from "../../../client/model/scrambling.ts";
import "../support/facts.ts";

Deno.test("only the name of some rules is one", () => {
  assert.deepEqual(["4x6", "4x66", "constructor", ["4x6"], null].filter(isRulesName), ["4x6"]);
});

Deno.test("a choice leads to the rules that differ in it alone, if there are any", () => {
  assert.equal(withChoice(standardRules("colours"), "blanks", "on").name, "4x6-blanks");
  assert.equal(withChoice(standardRules("digits"), "pegs", "5").name, "digits5");
  assert.equal(withChoice(facts.rules["4x2"], "repeats", "off"), undefined);
});

Deno.test("a range has both of its ends, and may be empty", () => {
  assert.deepEqual([range(2, 4), range(1, 0), range(5, 1)], [[2, 3, 4], [], []]);
});

Deno.test("grouping and sorting keep the order of equals, and leave the list alone", () => {
  const words = Object.freeze(["bb", "c", "aa"]);
  assert.deepEqual([...groupBy(words, ({ length }) => length)], [[2, ["bb", "aa"]], [1, ["c"]]]);
  assert.deepEqual(sortedBy(words, ({ length }) => length), ["c", "bb", "aa"]);
});

Deno.test("a mean is not rounded", () => {
  assert.equal(mean([1, 2]), 1.5);
});

Deno.test("one secret is scrambled differently each time, and comes back", () => {
  const copies = [scramble("3632"), scramble("3632")];
  assert.notEqual(copies[0], copies[1]);
  assert.deepEqual(copies.map(unscramble), ["3632", "3632"]);
});

Deno.test("a value in any script comes back from scrambling", () => {
  const comesBack = (texts) => assert.deepEqual(unscrambleValue(scrambleValue(texts)), texts);
  fc.assert(fc.property(fc.array(fc.string({ unit: "grapheme" })), comesBack), { seed: 1 });
});

Deno.test("what is damaged unscrambles to nothing", () => {
  assert.equal(unscramble("not base64!"), "");
  assert.equal(unscrambleValue(scramble('{"cut":')), null);
});
