import { facts } from "../../../client/model/facts.ts";
import { choose } from "../../../client/model/opponents.ts";
import { answer } from "../../../client/model/scoring.ts";
import trees from "../../../src/pegwise/opponents/trees.json" with { type: "json" };

export { trees };

/** With no limit, on rules for which it needs no server. */
export function guessesAt(secret, rules, opponent, seed) {
  const clues = [];
  while (clues.at(-1)?.guess !== secret) {
    clues.push(answer(secret, choose(facts.opponents[opponent], { rules: facts.rules[rules], clues, seed }, trees)));
  }
  return clues.map(({ guess }) => guess);
}
