import assert from "node:assert/strict";
import { facts } from "../../../client/model/facts.ts";
import { allows, answer, clueOf, fits, matchPegs, randomCode } from "../../../client/model/scoring.ts";
import "../support/facts.ts";
import { seeded } from "../support/random.ts";

Deno.test("a peg of the secret earns one pin at most, and an exact match comes first", () => {
  assert.deepEqual(matchPegs("1231", "1113"), {
    black: 1,
    white: 2,
    pins: ["black", "white", null, "white"],
    matches: [0, 3, null, 2],
  });
  assert.deepEqual(matchPegs("2221", "1111").pins, [null, null, null, "black"]);
});

Deno.test("a reply has marks only on easy", () => {
  assert.deepEqual(answer("1231", "1113"), { guess: "1113", black: 1, white: 2, marks: null });
  assert.deepEqual(answer("1231", "1113", true).marks, ["green", "yellow", "gray", "yellow"]);
});

Deno.test("a code that fits the pins need not fit the marks", () => {
  assert.equal(fits(answer("1555", "1234"), "5255"), true);
  assert.equal(fits(answer("1555", "1234", true), "5255"), false);
  assert.equal(fits(answer("1555", "1234", true), "1666"), true);
  assert.equal(fits(answer("1555", "1234"), "2555"), false);
});

Deno.test("a pattern refuses another length, a symbol out of its place and a repeat", () => {
  const { secrets } = facts.rules["digits4-nolead"];
  const codes = ["1023", "102", "10234", "0123", "1123", "12a4"];
  assert.deepEqual(codes.filter((code) => allows(secrets, code)), ["1023"]);
});

Deno.test("a random code is any allowed one, each about as often", () => {
  const random = seeded();
  const drawn = Array.from({ length: 6000 }, () => randomCode(facts.rules["3x3-unique"].secrets, random));
  const groups = Map.groupBy(drawn, (code) => code);
  assert.deepEqual([...groups.keys()].sort(), ["123", "132", "213", "231", "312", "321"]);
  for (const { length } of groups.values()) assert.ok(Math.abs(length - 1000) < 100);
});

Deno.test("a turn's clue has no counts, and marks only if there are some", () => {
  const counts = { before: 1296, after: 256 };
  assert.deepEqual(clueOf({ ...answer("3632", "1122"), ...counts }), { guess: "1122", black: 1, white: 0 });
  assert.deepEqual(clueOf({ ...answer("3632", "1122", true), ...counts }), answer("3632", "1122", true));
});
