/** The player's own costly moves, to train on. */

import { finishedAmong, type GameRecord, isOwn } from "./records.ts";
import type { Random, Rules } from "./types.ts";

export interface Drill {
  record: GameRecord;
  /** From 0. */
  row: number;
}

/** The latest game first. An opening is left out, having no rows to think about. */
export function drillsIn(records: GameRecord[]): Drill[] {
  return finishedAmong(records).filter(isOwn).reverse().flatMap((record) => {
    const rows = (record.review?.costly ?? []).filter((row) => row > 0 && !record.mastered?.includes(row));
    return rows.map((row) => ({ record, row }));
  });
}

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
