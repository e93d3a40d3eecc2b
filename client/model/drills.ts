/** The player's own costly moves, to train on. */

import { finishedAmong, type GameRecord, isOwn } from "./records.ts";

const DRILLS_A_DAY = 3;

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

export function idOf({ record, row }: Drill): string {
  return `${record.id}.${row}`;
}

/** The ids of a day's few: those that it has `served` already, mastered or not, and then the first that wait. */
export function servingOf(waiting: Drill[], served: string[]): string[] {
  return [...new Set([...served, ...waiting.map(idOf)])].slice(0, DRILLS_A_DAY);
}
