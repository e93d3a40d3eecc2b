/** Taking the store out as an export, and adding one to it. */

import * as v from "valibot";
import { type Challenge, isKnown } from "../model/challenges.ts";
import { merge, type Merged } from "../model/merging.ts";
import { faultInRecord, isNewerThan } from "../model/record-checks.ts";
import { type GameRecord, isBegun } from "../model/records.ts";
import { asStoredRecord, CHALLENGES, GAMES, storedGames } from "./collections.ts";
import { KEYS } from "./keys.ts";
import { allGames } from "./queries.ts";
import type { Store } from "./store.ts";

const EXPORT_FORMAT = 1;

export interface Export {
  app: "pegwise";
  format: typeof EXPORT_FORMAT;
  games: GameRecord[];
  challenges: Challenge[];
  /** By the names of their keys. */
  preferences: Record<string, unknown>;
}

/** Why none of a file is taken. Numbers count from 1. */
export type ExportFault =
  | { fault: "foreign" | "cut-off" | "newer" | "no-games" }
  | { fault: "game"; number: number; field: string }
  | { fault: "challenge"; number: number };

export interface Imported {
  games: Merged;
  /** Those that are new, or have gained a result or proved to be the player's own. */
  challenges: number;
  /** Those that were not yet done here. */
  chapters: number;
}

export function chaptersDone({ prefs }: Store): number {
  return prefs.idsIn(KEYS.tick).filter((id) => prefs.get(KEYS.tick.of(id))).length;
}

/** `leftOut` counts what is stored but unreadable. Null if the database cannot be read, as a part would pass for all. */
export async function exportOf({ games, challenges, prefs }: Store): Promise<{ file: Export; leftOut: number } | null> {
  const played = await games.find(allGames(), asStoredRecord);
  const sent = await challenges.find();
  if (!played.whole || !sent.whole) return null;
  const chosen = prefs.takenBy("export").filter((key) => prefs.get(key) !== key.initial);
  const file: Export = {
    app: "pegwise",
    format: EXPORT_FORMAT,
    games: played.records.filter(isBegun),
    challenges: sent.records,
    preferences: Object.fromEntries(chosen.map((key) => [key.name, prefs.get(key)])),
  };
  return { file, leftOut: played.unreadable + sent.unreadable };
}

export function readExport(text: string): Export | ExportFault {
  let content;
  try {
    content = JSON.parse(text);
  } catch {
    return { fault: text.includes('"pegwise"') ? "cut-off" : "foreign" };
  }
  if (content?.app !== "pegwise") return { fault: "foreign" };
  if (isNewerThan(EXPORT_FORMAT, content)) return { fault: "newer" };
  if (content.format !== EXPORT_FORMAT || !Array.isArray(content.games)) return { fault: "no-games" };
  const file: Export = { ...content, games: [], challenges: [], preferences: { ...content.preferences } };
  for (const [index, value] of [content.challenges ?? []].flat().entries()) {
    if (isNewerThan(CHALLENGES.format, value)) return { fault: "newer" };
    const challenge = CHALLENGES.read(value);
    if (!challenge) return { fault: "challenge", number: index + 1 };
    file.challenges.push(challenge);
  }
  for (const [index, value] of content.games.entries()) {
    if (isNewerThan(GAMES.format, value)) return { fault: "newer" };
    const record = asStoredRecord(value);
    if (!record) return { fault: "game", number: index + 1, field: faultInRecord(value) ?? "" };
    file.games.push(record);
  }
  return file;
}

function countGains(stored: unknown[], joined: Challenge[]): number {
  const known = stored.flatMap((value) => CHALLENGES.read(value) ?? []);
  const stateOf = (challenge: Challenge) => [challenge.results.length, challenge.role, isKnown(challenge)].join();
  const before = new Map(known.map((challenge) => [challenge.token, stateOf(challenge)]));
  return joined.filter((challenge) => stateOf(challenge) !== before.get(challenge.token)).length;
}

/** A preference that has been set here stays as it is. */
function importPreferences({ prefs }: Store, preferences: Export["preferences"]): void {
  for (const key of prefs.takenBy("export", Object.keys(preferences))) {
    const value = preferences[key.name];
    if (v.is(key.shape, value) && prefs.get(key) === key.initial) prefs.set(key, value);
  }
}

/** Throws, changing nothing, if it cannot be stored. */
export function importInto(into: Store, file: Export): Promise<Imported> {
  const { session } = into;
  return session.inTurn(async () => {
    await into.games.saveUnsaved();
    await into.challenges.saveUnsaved();
    const imported = { games: merge(storedGames([]), [], false), challenges: 0, chapters: 0 };
    await session.write(({ store, onceRead }) => {
      onceRead(store(GAMES).getAll(), (stored) => {
        imported.games = merge(storedGames(stored), file.games, false);
        for (const record of imported.games.writes) store(GAMES).put(record);
      });
      onceRead(store(CHALLENGES).getAll(), (stored) => {
        const joined = CHALLENGES.join(stored, file.challenges);
        imported.challenges = countGains(stored, joined);
        for (const challenge of joined) store(CHALLENGES).put(challenge);
      });
    });
    const doneBefore = chaptersDone(into);
    importPreferences(into, file.preferences);
    imported.chapters = chaptersDone(into) - doneBefore;
    session.tell(null);
    return imported;
  });
}
