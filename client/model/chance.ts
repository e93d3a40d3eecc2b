/** Draws that come out the same after a reload, and in a second tab. */

import type { Random } from "./types.ts";

const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48_271;

/** Lehmer's generator. `seed` is from 0 to 1. */
export function seeded(seed: number): Random {
  let state = 1 + Math.floor(seed * (MODULUS - 1));
  return () => (state = state * MULTIPLIER % MODULUS) / MODULUS;
}

export function shuffled<Item>(items: Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(random() * left.length), 1)[0]);
}
