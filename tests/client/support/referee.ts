/** For `client.py`: reads a job with its facts and cases as JSON, and prints the client's answer to each case. */

import { moved, phaseOf, turnOf, winnerOf } from "../../../client/model/duel.ts";
import { facts, setFacts } from "../../../client/model/facts.ts";
import { hint, play } from "../../../client/model/referee.ts";
import { allows, answer } from "../../../client/model/scoring.ts";
import { guessesAt } from "./opponents.ts";
import { seeded } from "./random.ts";

const random = seeded();

const JOBS = {
  /** After each move, its foul or how the duel stands. */
  duel({ rules, starter, moves }) {
    let duel = { rules: facts.rules[rules], starter, secrets: [null, null], turns: [[], []], resigned: null };
    return moves.map((move) => {
      const next = moved(duel, move);
      if (typeof next === "string") return next;
      duel = next;
      return [phaseOf(duel), turnOf(duel), winnerOf(duel), duel.turns];
    });
  },
  crack: ({ rules, opponent, secret, seed }) => guessesAt(secret, rules, opponent, seed),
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
