/** Adding records to those that are stored, so that no game is lost and none is there twice. */

import { attemptOf, type GameRecord, guessesOf, isBegun, isOver } from "./records.ts";

export interface Merged {
  writes: GameRecord[];
  added: number;
  /** Games that were here already, but not as far played. */
  continued: number;
  /** Added games that had the id of a different game. */
  rivals: number;
  /** Each first attempt that gave way, and the game that took its place. */
  displaced: [old: GameRecord, taken: GameRecord][];
}

export interface Stored {
  records: GameRecord[];
  /** The ids of a newer release's records, which are never overwritten. */
  reserved: string[];
}

/** The attempts at one game, by id. A reserved id has null. */
type Attempts = Map<string, GameRecord | null>;

/** What decides between two games with one id, the weightiest first. The lower value wins. */
const PRECEDENCE: ((record: GameRecord) => number | string)[] = [
  (record) => isOver(record) ? 0 : 1,
  (record) => Date.parse(record.finished ?? "") || 0,
  (record) => -guessesOf(record).length,
  // These two only see to it that the order of imports does not decide.
  (record) => Date.parse(record.started),
  (record) => guessesOf(record).join(),
];

/** Of two records with one id, the one that keeps it. Of two copies of one game, the first. */
export function better(first: GameRecord, second: GameRecord): GameRecord {
  const weigh = PRECEDENCE.find((weigh) => weigh(first) !== weigh(second));
  return weigh && weigh(second) < weigh(first) ? second : first;
}

/** Whether the later record is the earlier one, or that game played further. */
function leadsTo(earlier: GameRecord, later: GameRecord): boolean {
  if (!isBegun(earlier)) return true;
  if (earlier.started !== later.started || earlier.difficulty !== later.difficulty) return false;
  const begun = guessesOf(earlier).join();
  const continued = guessesOf(later).join();
  return isOver(earlier) ? begun === continued && earlier.finished === later.finished : continued.startsWith(begun);
}

function withoutAttempt(id: string): string {
  return id.replace(/:\d+$/, "");
}

function freeId(attempts: Attempts, id: string): string {
  let attempt = 2;
  while (attempts.has(`${withoutAttempt(id)}:${attempt}`)) attempt++;
  return `${withoutAttempt(id)}:${attempt}`;
}

/** The stored copy of the same game. An earlier merge may have given it another id. */
function twinOf(record: GameRecord, attempts: Attempts): GameRecord | undefined {
  const isSame = (old: GameRecord) => leadsTo(old, record) || leadsTo(record, old);
  const begun = [...attempts.values()].filter((old) => old && isBegun(old) && isBegun(record));
  return [...begun, attempts.get(record.id)].find((old) => old && isSame(old)) ?? undefined;
}

function place(record: GameRecord, attempts: Attempts, isFresher: boolean, merged: Merged): void {
  function put(game: GameRecord, id: string): void {
    attempts.set(id, { ...game, id });
    merged.writes.push({ ...game, id });
  }
  const holder = attempts.get(record.id);
  const twin = twinOf(record, attempts);
  const isStale = twin && (isFresher ? !leadsTo(twin, record) : leadsTo(record, twin));
  if (isStale) return;
  if (twin && isBegun(twin)) merged.continued++;
  else merged.added++;
  if (holder === undefined || holder === twin) return put(record, twin?.id ?? record.id);

  const further = twin?.id ?? freeId(attempts, record.id);
  if (!twin) merged.rivals++;
  if (!holder || better(holder, record) === holder) return put(record, further);
  put(record, record.id);
  put(holder, further);
  if (attemptOf(record) === 1) merged.displaced.push([holder, record]);
}

/** If `isFresher`, the incoming copy of a game is taken also where it is played no further. */
export function merge(stored: Stored, incoming: GameRecord[], isFresher: boolean): Merged {
  const families = new Map<string, Attempts>();
  function familyOf(id: string): Attempts {
    const family = families.get(withoutAttempt(id)) ?? new Map();
    families.set(withoutAttempt(id), family);
    return family;
  }
  for (const record of stored.records) familyOf(record.id).set(record.id, record);
  for (const id of stored.reserved) familyOf(id).set(id, null);
  const merged: Merged = { writes: [], added: 0, continued: 0, rivals: 0, displaced: [] };
  for (const record of incoming) place(record, familyOf(record.id), isFresher, merged);
  return merged;
}
