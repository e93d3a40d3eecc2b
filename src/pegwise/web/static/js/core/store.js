/** The stored game records. What cannot be saved is kept in memory, and the player is told. */

import { everything, query, transact } from "./database.js";
import { notice } from "./notices.js";
import { asRecord, better, RECORD_FORMAT } from "./records.js";

/** @import { GameRecord, Mode, Status } from "./types.js" */

/** @type {Map<string, GameRecord>} */
const unsaved = new Map();

/** @param {IDBObjectStore} games @param {string} id @param {(stored: any) => GameRecord | null} change */
function rewrite(games, id, change) {
  const reading = games.get(id);
  reading.onsuccess = () => {
    try {
      const changed = change(reading.result);
      if (changed) games.put(changed);
    } catch {
      games.transaction.abort();
    }
  };
}

/**
 * @param {Promise<unknown[]>} stored
 * @param {(record: GameRecord) => boolean} matches the same query, for unsaved records
 */
async function read(stored, matches) {
  const found = await stored;
  const readable = found.map(asRecord).filter((record) => record !== null);
  const records = [...readable.filter(({ id }) => !unsaved.has(id)), ...[...unsaved.values()].filter(matches)];
  return { records, unreadable: found.length - readable.length };
}

export const allGames = (stored = everything()) => read(stored, () => true);

/** @param {string} id @returns {Promise<GameRecord | undefined>} */
export async function gameById(id) {
  return (await read(query((games) => [games.getAll(id)]), (record) => record.id === id)).records[0];
}

/** A mode's games, oldest first. @param {Mode} mode @param {Status} [status] */
export async function gamesOf(mode, status) {
  const { records } = await read(
    query((games) => [games.index("state").getAll(status ? [mode, status] : IDBKeyRange.bound([mode], [mode, []]))]),
    (record) => record.mode === mode && (!status || record.status === status),
  );
  return records.sort((a, b) => Date.parse(a.started) - Date.parse(b.started));
}

/** @param {boolean} saved */
export function noteSaving(saved) {
  notice("unsaved", !saved && "This is not being saved: the browser’s storage is blocked or full.");
}

/**
 * Change the stored record in one step, so that two tabs cannot overwrite each other.
 * @param {GameRecord} known used if nothing readable is stored
 * @param {(record: GameRecord) => GameRecord} change
 */
export async function updateGame(known, change) {
  let result = known;
  try {
    await transact("readwrite", (games) =>
      rewrite(games, known.id, (stored) => {
        if (stored?.format > RECORD_FORMAT) throw new Error("A newer release's record is left alone");
        const candidates = [unsaved.get(known.id), asRecord(stored)].filter((record) => record != null);
        return result = change(candidates.length ? candidates.reduce(better) : known);
      }));
    unsaved.delete(known.id);
  } catch {
    unsaved.set(known.id, result = change(unsaved.get(known.id) ?? known));
  }
  noteSaving(!unsaved.has(known.id));
  return result;
}

/** Add records, keeping the better where ids meet. Throws, changing nothing, if they cannot be stored.
 * @param {GameRecord[]} records with distinct ids
 * @returns {Promise<number>} how many were new or better */
export async function mergeGames(records) {
  let changed = 0;
  await transact("readwrite", (games) => {
    for (const record of records) {
      rewrite(games, record.id, (stored) => {
        const old = asRecord(stored), keeps = stored?.format > RECORD_FORMAT || (old && better(old, record) === old);
        changed += Number(!keeps);
        return keeps ? null : record;
      });
    }
  });
  return changed;
}

export async function eraseGames() {
  unsaved.clear();
  await transact("readwrite", (games) => games.clear());
}

/** Browsers may evict storage that is not marked as persistent. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
