/** IndexedDB, as promises. */

const OPEN_TIMEOUT = 3000;
const channel = new BroadcastChannel("pegwise");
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
export async function transact(mode, work) {
  const transaction = (await database()).transaction("games", mode);
  work(transaction.objectStore("games"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  if (mode === "readwrite") channel.postMessage(null);
}

/** The values that some requests find: none, if storage is blocked.
 * @param {(games: IDBObjectStore) => IDBRequest<unknown[]>[]} ask */
export async function query(ask) {
  /** @type {unknown[][]} */
  const found = [];
  await transact("readonly", (games) => {
    for (const reading of ask(games)) reading.onsuccess = () => found.push(reading.result);
  }).catch(() => {});
  return found.flat();
}

/** In slices of the ids, which are mostly random hex, so that one is unpacked while the next is fetched. */
export function everything() {
  const edges = [..."2468ace"];
  const slices = edges.map((edge, place) => IDBKeyRange.bound(edges[place - 1] ?? -Infinity, edge, false, true));
  return query((games) => [...slices, IDBKeyRange.lowerBound(edges.at(-1))].map((slice) => games.getAll(slice)));
}

/** Call back when another tab has changed the records. @param {() => unknown} callback */
export function watchStore(callback) {
  channel.addEventListener("message", callback);
  addEventListener("pageshow", (event) => event.persisted && callback());
}
