/** The computer's game against the player's code. */

import * as v from "valibot";
import { isRulesName, rulesOf } from "./facts.ts";
import { allows, answer } from "./scoring.ts";
import type { Suggestion, Turn } from "./types.ts";

const StepShape = v.object({
  advice: v.custom<Suggestion>((value) => v.is(v.object({ reason: v.string(), groups: v.array(v.unknown()) }), value)),
  turn: v.custom<Turn>((value) => v.is(v.object({ guess: v.string(), black: v.number(), white: v.number() }), value)),
});

export const ComputerGameShape = v.pipe(
  v.object({
    rules: v.custom<string>(isRulesName),
    secret: v.string(),
    steps: v.array(StepShape),
    /** That of the steps' sentences. */
    language: v.string(),
  }),
  v.check((game) => isRulesName(game.rules) && allows(rulesOf(game).secrets, game.secret)),
);

export type ComputerGame = v.InferOutput<typeof ComputerGameShape>;

export function turnsOf({ steps }: ComputerGame): Turn[] {
  return steps.map(({ turn }) => turn);
}

export function isCracked(game: ComputerGame): boolean {
  return game.steps.at(-1)?.turn.guess === game.secret;
}

/** With the advised guess played. */
export function withStep(game: ComputerGame, advice: Suggestion): ComputerGame {
  const clue = answer(game.secret, advice.guess ?? "");
  const group = advice.groups.find(({ black, white }) => black === clue.black && white === clue.white);
  const turn = { ...clue, before: advice.candidates, after: group?.codes ?? 0 };
  return { ...game, steps: [...game.steps, { advice, turn }] };
}
