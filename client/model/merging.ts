/** Adding records to those that are stored, so that no game is lost and none is there twice. */

import { groupBy } from "./lists.ts";
import { counts, type GameRecord, isBegun, isOver, isWon, movesOf, withoutAttempt } from "./records.ts";

export interface Merged {
  writes: GameRecord[];
  added: number;
  /** Games that were here already, but not as far played. */
  continued: number;
  /** The secrets at which a different game was here already, however many attempts came. */
  rivals: number;
  /** Each game that now counts in the place of another first attempt. */
  displaced: { old: GameRecord; taken: GameRecord }[];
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
  (record) => counts(record) && isWon(record) ? 0 : 1,
  (record) => counts(record) ? 0 : 1,
  (record) => isOver(record) ? 0 : 1,
  (record) => isBegun(record) && record.difficulty !== "easy" ? 0 : 1,
  (record) => Date.parse(record.finished ?? "") || 0,
  (record) => -movesOf(record).length,
  // These two only see to it that the order of imports does not decide.
  (record) => Date.parse(record.started),
  (record) => movesOf(record).join(),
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
  const begun = movesOf(earlier).join();
  const continued = movesOf(later).join();
  return isOver(earlier) ? begun === continued && earlier.finished === later.finished : continued.startsWith(begun);
}

function isSameGame(one: GameRecord, other: GameRecord): boolean {
  return leadsTo(one, other) || leadsTo(other, one);
}

function freeId(attempts: Attempts, id: string): string {
  let attempt = 2;
  while (attempts.has(`${withoutAttempt(id)}:${attempt}`)) attempt++;
  return `${withoutAttempt(id)}:${attempt}`;
}

/** The stored copy of the same game. An earlier merge may have given it another id. */
function twinOf(record: GameRecord, attempts: Attempts): GameRecord | undefined {
  const begun = [...attempts.values()].filter((old) => old && isBegun(old) && isBegun(record));
  return [...begun, attempts.get(record.id)].find((old) => old && isSameGame(old, record)) ?? undefined;
}

function place(record: GameRecord, attempts: Attempts, isFresher: boolean): void {
  const put = (game: GameRecord, id: string) => void attempts.set(id, { ...game, id });
  const holder = attempts.get(record.id);
  const twin = twinOf(record, attempts);
  const isStale = twin && (isFresher ? !leadsTo(twin, record) : leadsTo(record, twin));
  if (isStale) return;
  if (holder === undefined || holder === twin) return put(record, twin?.id ?? record.id);
  const further = twin?.id ?? freeId(attempts, record.id);
  if (!holder || better(holder, record) === holder) return put(record, further);
  put(record, record.id);
  put(holder, further);
}

function gamesIn(attempts: Attempts): GameRecord[] {
  return [...attempts.values()].filter((game) => game !== null);
}

/** It tells of the outcome, and not of the steps to it. */
function addOutcome(merged: Merged, before: Attempts, after: Attempts, incoming: GameRecord[]): void {
  const known = gamesIn(before).filter(isBegun);
  const isKnown = (game: GameRecord) => known.some((old) => leadsTo(game, old));
  const written = gamesIn(after).filter((game) => game !== before.get(game.id));
  const added = gamesIn(after).filter(isBegun).length - known.length;
  merged.writes.push(...written);
  merged.added += added;
  merged.continued += written.filter((game) => !isKnown(game)).length - added;

  const isOtherThan = (old: GameRecord) => (game: GameRecord) => game.id === old.id && !isSameGame(old, game);
  if (added > 0 && known.some((old) => incoming.some(isOtherThan(old)))) merged.rivals++;
  for (const old of known) {
    const taken = written.filter(counts).find(isOtherThan(old));
    if (taken) merged.displaced.push({ old, taken });
  }
}

/** If `isFresher`, the incoming copy of a game is taken also where it is played no further. */
export function merge(stored: Stored, incoming: GameRecord[], isFresher: boolean): Merged {
  const held = [
    ...stored.records.map((record) => [record.id, record] as const),
    ...stored.reserved.map((id) => [id, null] as const),
  ];
  const families = groupBy(held, ([id]) => withoutAttempt(id));
  const merged: Merged = { writes: [], added: 0, continued: 0, rivals: 0, displaced: [] };
  for (const [family, records] of groupBy(incoming, ({ id }) => withoutAttempt(id))) {
    const before: Attempts = new Map(families.get(family)?.map(([id, record]) => [id, record]));
    const after = new Map(before);
    for (const record of records) place(record, after, isFresher);
    addOutcome(merged, before, after, records);
  }
  return merged;
}
