/** The same position in other symbols. */

import type { Random, Rules } from "./types.ts";

/** A renaming of the symbols that keeps the rules, and so every reply and grade. */
export function randomRenaming({ symbols, secrets }: Rules, random: Random): (code: string) => string {
  const free = [...symbols].filter((symbol) => secrets.holes.every((allowed) => allowed.includes(symbol)));
  const others = [...free];
  // Sattolo's shuffle, which leaves no symbol as it was.
  for (let last = others.length - 1; last > 0; last--) {
    const other = Math.floor(random() * last);
    [others[last], others[other]] = [others[other], others[last]];
  }
  return (code) => [...code].map((symbol) => others[free.indexOf(symbol)] ?? symbol).join("");
}
