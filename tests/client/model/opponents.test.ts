import assert from "node:assert/strict";
import { countOf, spaceOf } from "../../../client/model/candidates.ts";
import { facts } from "../../../client/model/facts.ts";
import { mean, range } from "../../../client/model/lists.ts";
import { choose } from "../../../client/model/opponents.ts";
import { allows, answer, randomCode } from "../../../client/model/scoring.ts";
import "../support/facts.ts";
import { guessesAt, trees } from "../support/opponents.ts";
import { seeded } from "../support/random.ts";

function everySecret(name) {
  const space = spaceOf(facts.rules[name]);
  return range(0, countOf(space.secrets) - 1).map((place) => space.codeAt(space.secrets, place));
}

for (const [rules, total] of [["4x6", 5625], ["digits4", 26_274], ["digits3", 3575]]) {
  Deno.test(`Master needs ${total} guesses for all of ${rules}, under each relabelling`, () => {
    const secrets = everySecret(rules);
    for (const seed of [0.12, 0.57, 0.93]) {
      assert.equal(secrets.flatMap((secret) => guessesAt(secret, rules, "master", seed)).length, total);
    }
  });
}

Deno.test("Master's opening may have any symbols, with its pair in any places", () => {
  const random = seeded();
  const openings = range(1, 400).map(() => guessesAt("1234", "4x6", "master", random())[0]);
  const shapes = openings.map((code) => [...code].map((symbol) => code.indexOf(symbol)).join(""));
  assert.equal(new Set(shapes).size, 6);
  assert.ok(new Set(openings).size > 250);
});

Deno.test("a relabelling keeps every rule set's secrets and replies", () => {
  const random = seeded();
  for (const rules of Object.values(facts.rules).filter(({ codes }) => codes > 2)) {
    const { relabel } = choose(facts.opponents.master, { rules, clues: [], seed: random() }, {});
    for (const _try of range(1, 20)) {
      const [secret, guess] = [randomCode(rules.secrets, random), randomCode(rules.guesses, random)];
      assert.ok(allows(rules.secrets, relabel(secret)) && allows(rules.guesses, relabel(guess)), rules.name);
      assert.deepEqual({ ...answer(relabel(secret), relabel(guess)), guess }, answer(secret, guess));
    }
  }
});

Deno.test("a game that began on another tree is the server's to go on with", () => {
  const sight = { rules: facts.rules.digits4, seed: 0.5 };
  const opening = choose(facts.opponents.master, { ...sight, clues: [] }, trees);
  const clues = [answer("5678", [...opening].reverse().join(""))];
  assert.equal(choose(facts.opponents.master, { ...sight, clues }, trees).clues.length, 1);
});

for (const [opponent, ratio] of [["beginner", 1.7], ["club", 1.25]]) {
  Deno.test(`${opponent} averages about ${ratio} times par, and repeats no guess`, () => {
    const random = seeded();
    for (const [rules, par] of [["4x6", 5625 / 1296], ["digits4", 26_274 / 5040]]) {
      const draw = () => guessesAt(randomCode(facts.rules[rules].secrets, random), rules, opponent, random());
      const games = range(1, 600).map(draw);
      assert.ok(games.every((guesses) => new Set(guesses).size === guesses.length));
      const found = mean(games.map(({ length }) => length)) / par;
      assert.ok(Math.abs(found / ratio - 1) < 0.06, `${rules}: ${found}`);
    }
  });
}
