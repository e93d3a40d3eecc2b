/** The computer's guesses in a duel, as in `opponents/ladder.py`. It is given the replies, and never the secret. */

import { countOf, spaceOf } from "./candidates.ts";
import { seeded, shuffled } from "./chance.ts";
import { facts } from "./facts.ts";
import { range } from "./lists.ts";
import { clueOf, randomCode } from "./scoring.ts";
import type { Clue, Facts, Random, Rules } from "./types.ts";

export type Opponent = Facts["opponents"][string];
/** By the rules, and then by the replies so far. `opponents/trees.py` has the format. */
export type Trees = Record<string, Record<string, string>>;

/** All that an opponent is told. The seed stays the same throughout a game. */
export interface Sight {
  rules: Rules;
  clues: Clue[];
  seed: number;
}

/** Master's clues in its own labels, for the server to choose on, and the way back from those labels. */
export interface Question {
  clues: Clue[];
  relabel: (guess: string) => string;
}

/** Each row has its own stretch of the game's draws. */
const DRAWS_FOR_A_ROW = 100;

export function nextOpponent(id: string): Opponent | undefined {
  const ladder = Object.values(facts.opponents);
  return ladder.find((_opponent, place) => ladder[place - 1]?.id === id);
}

function forgetfulGuess({ rules, clues, seed }: Sight, memory: number): string {
  const random = seeded(seed);
  for (let skipped = 0; skipped < clues.length * DRAWS_FOR_A_ROW; skipped++) random();
  if (!clues.length) return randomCode(rules.secrets, random);
  const halfLife = memory * Math.log(rules.codes);
  const heeded = clues.toReversed().filter((_clue, age) => random() < 0.5 ** (age / halfLife));
  const space = spaceOf(rules);
  const codes = clues.reduce((codes, { guess }) => space.without(codes, guess), space.fittingAll(heeded));
  return space.codeAt(codes, Math.floor(random() * countOf(codes)));
}

/** Other symbols and another order of the holes, under which the rules and every reply stay the same. */
function drawRelabelling({ symbols, secrets: { holes } }: Rules, random: Random) {
  const free = [...symbols].filter((symbol) => holes.every((allowed) => allowed.includes(symbol)));
  const renamed = shuffled(free, random);
  const places = range(0, holes.length - 1);
  const drawn = shuffled(places, random);
  const order = places.map((place) => drawn.splice(drawn.findIndex((hole) => holes[hole] === holes[place]), 1)[0]);
  const swap = (symbol: string, from: string[], to: string[]) => to[from.indexOf(symbol)] ?? symbol;
  return {
    relabel: (code: string) => order.map((hole) => swap(code[hole], free, renamed)).join(""),
    restore: (code: string) => places.map((hole) => swap(code[order.indexOf(hole)], renamed, free)).join(""),
  };
}

/** Null if the rules have no tree, or the game began on another release's. */
function treeGuess(tree: Trees[string] | undefined, rules: Rules, clues: Clue[]): string | null {
  const space = spaceOf(rules);
  const codes = space.fittingAll(clues);
  if (countOf(codes) <= 2) return space.codeAt(codes, 0);
  let replies = "";
  for (const { guess, black, white } of clues) {
    if (tree?.[replies] !== guess) return null;
    replies += `${black}${white}`;
  }
  return tree?.[replies] ?? null;
}

/** The guess, or what the server must be asked for it. */
export function choose({ memory }: Opponent, sight: Sight, trees: Trees): string | Question {
  if (memory !== null) return forgetfulGuess(sight, memory);
  const { rules, seed } = sight;
  const { relabel, restore } = drawRelabelling(rules, seeded(seed));
  const clues = sight.clues.map((clue) => ({ ...clueOf(clue), guess: restore(clue.guess) }));
  const guess = treeGuess(trees[rules.name], rules, clues);
  return guess ? relabel(guess) : { clues, relabel };
}
