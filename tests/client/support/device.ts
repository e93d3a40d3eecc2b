/** A browser with no pages: storage, a clock and tabs, in which the real controllers run. */

import { signal } from "@preact/signals";
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { setImmediate } from "node:timers/promises";
import { facts } from "../../../client/model/facts.ts";
import { App } from "../../../client/platform/app.ts";
import "./facts.ts";
import { seeded } from "./random.ts";

globalThis.IDBKeyRange = IDBKeyRange;

export const NOON = "2026-03-10T12:00:00.000Z";
export const ORIGIN = "https://pegwise.test";
const QUIET_TURNS = 3;

/** Its items are its own properties, as `Object.keys(localStorage)` needs. */
class MemoryStorage {
  #onChange;
  #isFull;

  constructor(onChange, isFull) {
    this.#onChange = onChange;
    this.#isFull = isFull;
  }

  getItem(name) {
    return Object.hasOwn(this, name) ? this[name] : null;
  }

  setItem(name, text) {
    if (this.#isFull()) throw new DOMException("", "QuotaExceededError");
    if (this[name] === text) return;
    this[name] = text;
    this.#onChange(name);
  }

  removeItem(name) {
    if (!Object.hasOwn(this, name)) return;
    delete this[name];
    this.#onChange(name);
  }
}

function navigationAt(address, state) {
  const url = new URL(address, ORIGIN);
  const fragment = signal({ text: url.hash.slice(1) });
  return {
    url,
    state,
    fragment,
    redirectedTo: null,
    query: (name) => url.searchParams.get(name),
    takeQuery(name) {
      const value = url.searchParams.get(name);
      if (value !== null) url.search = "";
      return value;
    },
    gameShown: () => state.game,
    noteGameShown(game, rest) {
      state.game = game;
      if (rest !== undefined) url.href = new URL(url.pathname + rest, ORIGIN).href;
    },
    noted: (name) => state[name],
    note: (name, value) => state[name] = value,
    goToFragment(text) {
      url.hash = text;
      for (const name of Object.keys(state)) delete state[name];
      fragment.value = { text };
    },
    redirect(path) {
      this.redirectedTo = path;
    },
  };
}

export class Tab {
  /** It hears nothing of other tabs, as in the background of a phone. */
  isAsleep = false;
  hasLostDatabase = false;
  isClosed = false;
  /** The texts of the files that it has saved. */
  downloads = [];

  constructor(device, address, state = {}) {
    this.device = device;
    this.navigation = navigationAt(address, state);
    const mode = Object.values(facts.modes).find(({ path }) => path === this.navigation.url.pathname);
    this.app = new App({
      page: { mode: mode?.id ?? null, now: device.time(), public_url: null, languages: { en: "English" } },
      origin: ORIGIN,
      navigation: this.navigation,
      isWide: device.isWide,
      localStorage: () => {
        device.writer = this;
        return device.localStorage;
      },
      indexedDB: () => device.indexedDB,
      tellOtherTabs: () => device.tell(this, (app) => app.store.noticeChange()),
      fetch: (path, options) => this.isClosed ? new Promise(() => {}) : device.request(path, options),
      now: () => device.now,
      random: device.random,
      download: (_name, text) => this.downloads.push(text),
    });
    const { database } = this.app.store.session;
    const transact = database.transact.bind(database);
    database.transact = (...work) => {
      if (this.isClosed) return new Promise(() => {});
      return this.hasLostDatabase ? Promise.reject(new Error("Connection lost")) : device.track(transact(...work));
    };
  }

  /** It does nothing more, whatever it had begun. */
  close() {
    this.isClosed = true;
    this.device.tabs.delete(this);
  }

  /** A new tab at its address, with its entry in the history. */
  reloaded() {
    const { url, state } = this.navigation;
    this.close();
    return this.device.open(url.href, state);
  }
}

export class Device {
  isWide = signal(false);
  tabs = new Set();
  indexedDB = new IDBFactory();
  isFull = false;
  localStorage = new MemoryStorage(
    (name) => this.tell(this.writer, (app) => app.prefs.noticeChange(name)),
    () => this.isFull,
  );
  /** The tab that has last touched localStorage. */
  writer = null;
  #running = new Set();

  /** `server` answers as `fetch` does, given a path. `holdUp` may give a promise that a path has to wait for first. */
  constructor(server, { seed = 1, time = NOON, holdUp = () => null } = {}) {
    this.server = server;
    this.holdUp = holdUp;
    this.random = seeded(seed);
    this.now = Date.parse(time);
  }

  time() {
    return new Date(this.now).toISOString();
  }

  /** Open tabs notice a new day. */
  setTime(time) {
    this.now = new Date(time).getTime();
    for (const { app } of this.tabs) app.clock.checkDay();
  }

  open(address, state) {
    const tab = new Tab(this, address, state);
    this.tabs.add(tab);
    return tab;
  }

  /** Later, as a browser does. */
  tell(sender, notice) {
    const listeners = [...this.tabs].filter((tab) => tab !== sender);
    this.track(
      setImmediate().then(() => {
        for (const tab of listeners) if (!tab.isAsleep && !tab.isClosed) notice(tab.app);
      }),
    );
  }

  request(path, options) {
    const send = () => this.track(this.server(path, options));
    return this.holdUp(path, options)?.then(send) ?? send();
  }

  track(work) {
    const tracked = work.finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
    return tracked;
  }

  /** Until no tab is reading, writing or asking. It waits neither for a pause between two tries nor for a hold-up. */
  async settle() {
    for (let quiet = 0; quiet < QUIET_TURNS; quiet = this.#running.size ? 0 : quiet + 1) {
      await Promise.allSettled(this.#running);
      await setImmediate();
    }
  }
}
