/** Every object store of the database: how its records are read and joined, and what takes them. */

import * as v from "valibot";
import { asChallenge, type Challenge, CHALLENGE_FORMAT, combined } from "../model/challenges.ts";
import { groupBy } from "../model/lists.ts";
import { better, merge, type Stored } from "../model/merging.ts";
import { faultInRecord, isNewerThan } from "../model/record-checks.ts";
import { type GameRecord, RECORD_FORMAT } from "../model/records.ts";
import { type Match, MATCH_FORMAT, MatchShape } from "../model/two-players.ts";
import { type Family, KEYS, type Taker } from "./keys.ts";
import { upgradedChallenge, upgradedRecord, withPending } from "./upgrades.ts";

export interface Collection<T> {
  name: string;
  keyPath: keyof T & string;
  indexes?: Record<string, string[]>;
  format: number;
  takenBy: Taker[];
  /** Where a record waits while the database does not take it. */
  unsaved: Family<unknown>;
  /** Null if it is unreadable. */
  read(value: unknown): T | null;
  /** Of a record and a later copy of it, the one to go by. */
  latest(earlier: T, later: T): T;
  /** What to write, so that fresh records join all that is stored. */
  join(stored: unknown[], fresh: T[]): T[];
}

/** As it was stored, which is how it is exported. Null if it is unreadable. */
export function asStoredRecord(value: unknown): GameRecord | null {
  return faultInRecord(value) ? null : withPending(value as GameRecord);
}

export function storedGames(values: unknown[]): Stored {
  const newer = values.filter((value) => isNewerThan(RECORD_FORMAT, value)) as { id: unknown }[];
  return {
    records: values.flatMap((value) => asStoredRecord(value) ?? []),
    reserved: newer.map(({ id }) => String(id)),
  };
}

export const GAMES: Collection<GameRecord> = {
  name: "games",
  keyPath: "id",
  indexes: { state: ["mode", "status"] },
  format: RECORD_FORMAT,
  takenBy: ["export", "erase"],
  unsaved: KEYS.unsavedGame,
  read(value) {
    const record = asStoredRecord(value);
    return record && upgradedRecord(record);
  },
  latest: (earlier, later) => better(later, earlier),
  join: (stored, fresh) => merge(storedGames(stored), fresh, true).writes,
};

export const CHALLENGES: Collection<Challenge> = {
  name: "challenges",
  keyPath: "token",
  format: CHALLENGE_FORMAT,
  takenBy: ["export", "erase"],
  unsaved: KEYS.unsavedChallenge,
  read: (value) => asChallenge(upgradedChallenge(value)),
  latest: (earlier, later) => combined([earlier, later]),
  join(stored, fresh) {
    const byToken = new Map((stored as { token: unknown }[]).map((value) => [value.token, value]));
    return [...groupBy(fresh, ({ token }) => token)].flatMap(([token, copies]) => {
      if (isNewerThan(CHALLENGE_FORMAT, byToken.get(token))) return [];
      const known = CHALLENGES.read(byToken.get(token));
      return combined(known ? [known, ...copies] : copies);
    });
  },
};

export const MATCHES: Collection<Match> = {
  name: "matches",
  keyPath: "id",
  format: MATCH_FORMAT,
  takenBy: ["erase"],
  unsaved: KEYS.unsavedMatch,
  read: (value) => v.is(MatchShape, value) ? value : null,
  latest: (_earlier, later) => later,
  join: (_stored, fresh) => fresh,
};

export const COLLECTIONS = [GAMES, CHALLENGES, MATCHES];
