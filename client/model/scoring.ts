/** Scoring one guess, as `game/scoring.py` does. */

import type { Clue, Mark, Pattern, Pin, Random, Schemas } from "./types.ts";

export function allows({ holes, distinct }: Pattern, code: string): boolean {
  const isInPlace = code.length === holes.length && holes.every((symbols, hole) => symbols.includes(code[hole]));
  return isInPlace && (!distinct || new Set(code).size === code.length);
}

/** Drawn again until it is allowed, so that every code is as likely. */
export function randomCode(pattern: Pattern, random: Random): string {
  const code = pattern.holes.map((symbols) => symbols[Math.floor(random() * symbols.length)]).join("");
  return allows(pattern, code) ? code : randomCode(pattern, random);
}

function pinFor(match: number | null, hole: number): Pin {
  if (match === null) return null;
  return match === hole ? "black" : "white";
}

/** For each peg of the guess, the hole of the secret that it matches: exact matches first, then from the left. */
export function matchPegs(secret: string, guess: string): Schemas["Score"] {
  const unmatched = [...secret].map((symbol, hole) => symbol === guess[hole] ? null : symbol);
  const matches = [...guess].map((symbol, hole) => {
    if (symbol === secret[hole]) return hole;
    const match = unmatched.indexOf(symbol);
    if (match < 0) return null;
    unmatched[match] = null;
    return match;
  });
  const pins = matches.map(pinFor);
  const count = (wanted: Pin) => pins.filter((pin) => pin === wanted).length;
  return { black: count("black"), white: count("white"), pins, matches };
}

function markFor(pin: Pin): Mark {
  if (pin === null) return "gray";
  return pin === "black" ? "green" : "yellow";
}

export function answer(secret: string, guess: string, easy = false): Required<Clue> {
  const { black, white, pins } = matchPegs(secret, guess);
  return { guess, black, white, marks: easy ? pins.map(markFor) : null };
}

/** Whether this code, as the secret, would have given the clue. */
export function fits(clue: Clue, code: string): boolean {
  const { black, white, marks } = answer(code, clue.guess, Boolean(clue.marks));
  return black === clue.black && white === clue.white && marks?.join() === clue.marks?.join();
}

/** A turn without its counts. */
export function clueOf({ guess, black, white, marks }: Clue): Clue {
  return marks ? { guess, black, white, marks } : { guess, black, white };
}
