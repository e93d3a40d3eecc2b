/** For `test_referee.py`: reads a job with its facts and cases as JSON, and prints the client's answer to each case. */

import { facts, setFacts } from "../../../client/model/facts.ts";
import { hint, play } from "../../../client/model/referee.ts";
import { allows, answer } from "../../../client/model/scoring.ts";
import { seeded } from "./random.ts";

const random = seeded();

const JOBS = {
  play({ rules, secret, ...moves }) {
    const view = play(facts.rules[rules], secret, moves);
    return [view, view.status === "playing" ? hint(facts.rules[rules], view.turns, random) : null];
  },
  score([rules, secret, guess]) {
    const { black, white, marks } = answer(secret, guess, true);
    const { secrets, guesses } = facts.rules[rules];
    return [black, white, marks, allows(secrets, secret), allows(guesses, guess)];
  },
};

if (import.meta.main) {
  const asked = await new Response(Deno.stdin.readable).json();
  setFacts(asked.facts);
  console.log(JSON.stringify(asked.cases.map(JOBS[asked.job])));
}
