/** IndexedDB, as promises. */

import { COLLECTIONS } from "./collections.ts";

const NAME = "pegwise";
const VERSION = 2;
const OPEN_TIMEOUT = 3000;

export interface Transaction {
  store(collection: { name: string }): IDBObjectStore;
  /** If `use` throws, the whole transaction is undone. */
  onceRead<T>(reading: IDBRequest<T>, use: (result: T) => unknown): void;
}

function addMissingStores(connection: IDBDatabase): void {
  for (const { name, keyPath, indexes = {} } of COLLECTIONS) {
    if (connection.objectStoreNames.contains(name)) continue;
    const store = connection.createObjectStore(name, { keyPath });
    for (const [index, fields] of Object.entries(indexes)) store.createIndex(index, fields);
  }
}

function connect(factory: IDBFactory, version?: number): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = factory.open(NAME, version);
    opening.onupgradeneeded = () => addMissingStores(opening.result);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = (event) => {
      event?.preventDefault(); // Firefox would report it as the page's own error.
      // A later release has added stores, and left these.
      if (opening.error?.name === "VersionError") resolve(connect(factory));
      else reject(opening.error);
    };
  });
}

export class Database {
  /** Even naming IndexedDB throws where it is blocked. */
  readonly #factory: () => IDBFactory;
  #connection: Promise<IDBDatabase> | null = null;

  constructor(factory: () => IDBFactory) {
    this.#factory = factory;
  }

  /** It happens whole or not at all, and throws if it does not. */
  async transact(mode: IDBTransactionMode, work: (transaction: Transaction) => void): Promise<void> {
    const connection = await (this.#connection ??= this.#open());
    let running: IDBTransaction | undefined;
    try {
      const transaction = running = connection.transaction(COLLECTIONS.map(({ name }) => name), mode);
      work({
        store: ({ name }) => transaction.objectStore(name),
        onceRead(reading, use) {
          reading.onsuccess = () => {
            try {
              use(reading.result);
            } catch {
              transaction.abort();
            }
          };
        },
      });
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => {
          running = undefined;
          reject(transaction.error);
        };
      });
    } catch (error) {
      this.#close(connection); // It may be dead without having said so.
      running?.abort();
      throw error;
    }
  }

  /** One that hangs fails at once from then on, until it opens after all. */
  #open(): Promise<IDBDatabase> {
    const factory = this.#factory();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, OPEN_TIMEOUT);
      connect(factory, VERSION).then((connection) => {
        connection.onclose = connection.onversionchange = () => this.#close(connection);
        this.#connection = Promise.resolve(connection);
        resolve(connection);
      }, (error) => {
        this.#connection = null;
        reject(error);
      }).finally(() => clearTimeout(timer));
    });
  }

  #close(connection: IDBDatabase): void {
    connection.close();
    this.#connection = null;
  }
}
