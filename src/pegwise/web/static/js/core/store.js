/** Game records in IndexedDB. What cannot be saved is kept in memory, and the player is told. */

import { notice } from "./notices.js";
import { asRecord, better, RECORD_FORMAT } from "./records.js";

/** @import { GameRecord, Mode, Status } from "./types.js" */

const OPEN_TIMEOUT = 3000;
const channel = new BroadcastChannel("pegwise");
/** @type {Map<string, GameRecord>} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @returns {Promise<IDBDatabase>} */
function database() {
  return opening ??= new Promise((resolve, reject) => {
    const open = indexedDB.open("pegwise", 1);
    open.onupgradeneeded = () => {
      open.result.createObjectStore("games", { keyPath: "id" }).createIndex("state", ["mode", "status"]);
    };
    open.onsuccess = () => {
      open.result.onclose = open.result.onversionchange = () => {
        open.result.close();
        opening = null;
      };
      resolve(opening = Promise.resolve(open.result));
    };
    open.onerror = () => reject(open.error);
    setTimeout(reject, OPEN_TIMEOUT);
  });
}

/**
 * Run one transaction, which happens whole or not at all.
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => void} work
 */
async function transact(mode, work) {
  const transaction = (await database()).transaction("games", mode);
  work(transaction.objectStore("games"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  if (mode === "readwrite") channel.postMessage(null);
}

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

/** Call back when another tab has changed the records. @param {() => unknown} callback */
export function watchStore(callback) {
  channel.addEventListener("message", callback);
  addEventListener("pageshow", (event) => event.persisted && callback());
}

/**
 * @param {(games: IDBObjectStore) => IDBRequest<any[]>} query
 * @param {(record: GameRecord) => boolean} matches the same query, for unsaved records
 */
async function read(query, matches) {
  /** @type {any[]} */
  let found = [];
  await transact("readonly", (games) => {
    const reading = query(games);
    reading.onsuccess = () => found = reading.result;
  }).catch(() => {});
  const readable = found.map(asRecord).filter((record) => record !== null);
  const records = [...readable.filter(({ id }) => !unsaved.has(id)), ...[...unsaved.values()].filter(matches)];
  return { records, unreadable: found.length - readable.length };
}

export const allGames = () => read((games) => games.getAll(), () => true);

/** @param {string} id @returns {Promise<GameRecord | undefined>} */
export async function gameById(id) {
  return (await read((games) => games.getAll(id), (record) => record.id === id)).records[0];
}

/** A mode's games, oldest first. @param {Mode} mode @param {Status} [status] */
export async function gamesOf(mode, status) {
  const { records } = await read(
    (games) => games.index("state").getAll(status ? [mode, status] : IDBKeyRange.bound([mode], [mode, []])),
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
