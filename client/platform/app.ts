/** What a screen's controller is given. A test gives it another browser. */

import type { ReadonlySignal } from "@preact/signals";
import { dailyCode } from "../model/days.ts";
import { facts } from "../model/facts.ts";
import type { DailyCodes } from "../model/moves.ts";
import type { Mode, Random, Schemas } from "../model/types.ts";
import { KEYS } from "../storage/keys.ts";
import type { Prefs } from "../storage/prefs.ts";
import { type Storages, Store } from "../storage/store.ts";
import { Api, type Waiting } from "./api.ts";
import { Clock } from "./clock.ts";
import type { Navigation } from "./navigation.ts";
import { Notices } from "./notices.ts";

export type PageFacts = Schemas["PageFacts"];

export interface Browser extends Storages {
  page: PageFacts;
  /** The address at which other people reach this site. */
  origin: string;
  navigation: Navigation;
  /** There is room beside the board. */
  isWide: ReadonlySignal<boolean>;
  fetch: typeof fetch;
  now: () => number;
  random: Random;
  download: (name: string, text: string, type?: string) => void;
}

export class App {
  readonly page: PageFacts;
  readonly navigation: Navigation;
  readonly isWide: ReadonlySignal<boolean>;
  readonly random: Random;
  readonly notices = new Notices();
  readonly store: Store;
  readonly prefs: Prefs;
  readonly api: Api;
  readonly clock: Clock;

  constructor(readonly browser: Browser) {
    this.page = browser.page;
    this.navigation = browser.navigation;
    this.isWide = browser.isWide;
    this.random = browser.random;
    this.store = new Store(browser);
    this.prefs = this.store.prefs;
    this.api = new Api(browser.fetch, (why) => this.notices.waiting.value = why);
    this.clock = new Clock(this.prefs, browser.now, browser.page.now);
  }

  readonly dailyCodes: DailyCodes = (rules, day) => dailyCode(this.prefs.get(KEYS.days), rules, day);

  /** Fetch the dailies again, for the next few days or a changed seed. */
  async keepDays(waiting: Waiting): Promise<void> {
    this.prefs.set(KEYS.days, await this.api.request("days", null, waiting));
  }

  /** Of a game's page. */
  get mode(): Mode {
    return facts.modes[this.page.mode ?? ""];
  }

  /** Replies as 1A2B, which is how Chinese players write them. */
  get showsLetters(): boolean {
    return this.prefs.get(KEYS.letters) ?? facts.language.startsWith("zh");
  }
}
