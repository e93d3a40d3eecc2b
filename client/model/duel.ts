/** A duel: each of two sides hides a secret, and they guess turn about. `game/duel.py` has the same rules. */

import { countOf, spaceOf } from "./candidates.ts";
import { allows, answer } from "./scoring.ts";
import type { Rules, Turn } from "./types.ts";

export type Side = 0 | 1;
export type Pair<Item> = [Item, Item];

export interface Duel {
  rules: Rules;
  starter: Side;
  /** The one that each side hides. */
  secrets: Pair<string | null>;
  /** Each side's own guesses. */
  turns: Pair<Turn[]>;
  resigned: Side | null;
}

export type DuelMove = { side: Side } & ({ secret: string } | { guess: string } | { resign: true });

/** The type of the problem that the server would answer with. */
export type DuelFoul = "game-over" | "out-of-turn" | "secret-invalid" | "guess-invalid";

export const SIDES: Pair<Side> = [0, 1];

export function other(side: Side): Side {
  return side ? 0 : 1;
}

export function hasCracked({ rules, turns }: Duel, side: Side): boolean {
  return turns[side].at(-1)?.black === rules.pegs;
}

/** A round that has begun is always finished, so both sides get the same number of turns. */
export function phaseOf(duel: Duel): "waiting" | "playing" | "over" {
  const { rules, starter, secrets, turns, resigned } = duel;
  if (resigned !== null) return "over";
  if (secrets.includes(null)) return "waiting";
  const rounds = turns[starter].length;
  const isDecided = rounds === rules.max_guesses || SIDES.some((side) => hasCracked(duel, side));
  return isDecided && turns[other(starter)].length === rounds ? "over" : "playing";
}

export function turnOf(duel: Duel): Side | null {
  if (phaseOf(duel) !== "playing") return null;
  return duel.turns[0].length === duel.turns[1].length ? duel.starter : other(duel.starter);
}

/** Null for a draw, and before the end. */
export function winnerOf(duel: Duel): Side | null {
  if (duel.resigned !== null) return other(duel.resigned);
  const cracked = SIDES.filter((side) => hasCracked(duel, side));
  return phaseOf(duel) === "over" && cracked.length === 1 ? cracked[0] : null;
}

function withItem<Item>(pair: Pair<Item>, side: Side, item: Item): Pair<Item> {
  return side ? [pair[0], item] : [item, pair[1]];
}

function withGuess(duel: Duel, side: Side, guess: string): Duel | DuelFoul {
  const { rules, secrets, turns } = duel;
  const secret = secrets[other(side)];
  if (!allows(rules.guesses, guess)) return "guess-invalid";
  if (!secret || turnOf(duel) !== side) return "out-of-turn";
  const clue = answer(secret, guess);
  const before = turns[side].at(-1)?.after ?? rules.codes;
  const after = countOf(spaceOf(rules).fittingAll([...turns[side], clue]));
  return { ...duel, turns: withItem(turns, side, [...turns[side], { ...clue, before, after }]) };
}

export function moved(duel: Duel, move: DuelMove): Duel | DuelFoul {
  const { side } = move;
  if (phaseOf(duel) === "over") return "game-over";
  if ("resign" in move) return { ...duel, resigned: side };
  if ("guess" in move) return withGuess(duel, side, move.guess);
  if (!allows(duel.rules.secrets, move.secret)) return "secret-invalid";
  return duel.secrets[side] ? "out-of-turn" : { ...duel, secrets: withItem(duel.secrets, side, move.secret) };
}
