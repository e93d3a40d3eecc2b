/** All that this browser holds for the player. */

import { computed, type ReadonlySignal } from "@preact/signals";
import type { Challenge } from "../model/challenges.ts";
import type { GameRecord } from "../model/records.ts";
import type { Match } from "../model/two-players.ts";
import { CHALLENGES, COLLECTIONS, GAMES, MATCHES } from "./collections.ts";
import { Database } from "./database.ts";
import type { Key } from "./keys.ts";
import { Prefs } from "./prefs.ts";
import { Records } from "./records.ts";
import { Session } from "./session.ts";
import { upgradeKeys } from "./upgrades.ts";

export interface Storages {
  localStorage: () => Storage;
  indexedDB: () => IDBFactory;
  /** They answer with `noticeChange`. */
  tellOtherTabs: () => void;
}

export class Store {
  readonly prefs: Prefs;
  readonly session: Session;
  readonly games: Records<GameRecord>;
  readonly challenges: Records<Challenge>;
  readonly matches: Records<Match>;
  /** A page that was open meanwhile must start again, since what it holds is gone. */
  readonly isErasedElsewhere: ReadonlySignal<boolean>;

  constructor({ localStorage, indexedDB, tellOtherTabs }: Storages) {
    this.prefs = new Prefs(localStorage);
    upgradeKeys(this.prefs);
    this.session = new Session(this.prefs, new Database(indexedDB), tellOtherTabs);
    this.games = new Records(this.session, GAMES);
    this.challenges = new Records(this.session, CHALLENGES);
    this.matches = new Records(this.session, MATCHES);
    this.isErasedElsewhere = computed(() => this.session.isErasedSince(this.session.erasure));
  }

  /** Set a key that holds the player's work, so that a failure is told of. */
  keep<T>(key: Key<T>, value: NoInfer<T>): void {
    this.session.isSaving.value = this.prefs.set(key, value);
  }

  /** Another tab has changed the records. */
  noticeChange(): void {
    this.session.tell(null);
  }

  /** Throws if the database cannot be reached. */
  erase(): Promise<void> {
    const { session, prefs } = this;
    return session.inTurn(async () => {
      session.noteErasure(); // First, so that no other tab writes its game back behind the erasure.
      const erased = COLLECTIONS.filter(({ takenBy }) => takenBy.includes("erase"));
      await session.write(({ store }) => erased.forEach((collection) => store(collection).clear()));
      for (const key of prefs.takenBy("erase")) prefs.drop(key);
      session.tell(null);
    });
  }
}
