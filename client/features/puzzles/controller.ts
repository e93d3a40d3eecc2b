/** Clue puzzles. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { facts } from "../../model/facts.ts";
import { fragmentOf, nextLevel, readFragment } from "../../model/puzzles.ts";
import { type GameRecord, isFurtherAttempt, isOver, withRecord } from "../../model/records.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import type { share } from "../../platform/sharing.ts";
import { _ } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { gamesOf } from "../../storage/queries.ts";
import type { Found } from "../../storage/records.ts";
import { TableHolder } from "../play/table-holder.ts";
import type { Table } from "../play/table.ts";
import { puzzleConfig } from "./config.ts";
import { chosenSort } from "./choices.tsx";
import { Supply } from "./supply.ts";

export class PuzzlesPage {
  readonly fetching = new Job<GameRecord | null>();
  readonly isLinkBroken = signal(false);
  readonly isMoreOpen = signal(false);
  /** The rules and the level of the puzzle that is shown or being fetched. */
  readonly wanted = signal<{ rules: string; level: number } | null>(null);
  readonly #holder: TableHolder;
  readonly #supply: Supply;
  #stored: ReadonlySignal<Found<GameRecord>> | null = null;

  constructor(readonly app: App) {
    this.#holder = new TableHolder(app);
    this.#supply = new Supply(app);
  }

  get table(): Table | null {
    return this.#holder.table;
  }

  async start(): Promise<void> {
    this.#stored = await this.app.store.games.watch(gamesOf([facts.modes.puzzle.id]));
    this.app.navigation.fragment.subscribe(({ text }) => this.#follow(text));
  }

  chooseSort(rules: string): void {
    this.app.prefs.set(KEYS.puzzleRules, rules);
    this.play();
  }

  /**
   * Of the chosen sort: the puzzle that was left on the board, else an unfinished one of the level, else a new one. By
   * default the level is as the results suggest.
   */
  async play(chosenLevel?: number): Promise<void> {
    const rules = chosenSort(this.app);
    const records = this.#records().filter((record) => record.rules === rules);
    const unfinished = records.filter((record) => !isOver(record) && !isFurtherAttempt(record));
    const level = chosenLevel ?? nextLevel(records, rules);
    const left = chosenLevel ? undefined : this.#leftOnTheBoard(rules, unfinished);
    const record = left ?? unfinished.findLast(({ puzzle }) => puzzle?.level === level) ??
      await this.#fetch(rules, level);
    if (!record) return;
    this.#open(record);
    await this.#restock(record);
  }

  send(record: GameRecord, how: typeof share): void {
    const link = `${this.app.browser.origin}${facts.modes.puzzle.path}#${fragmentOf(record)}`;
    how(this.app.notices, _("Can you find the only code that fits? {link}", { link }), link);
  }

  #records(): GameRecord[] {
    const stored = this.#stored?.value.records ?? [];
    return this.table ? withRecord(stored, this.table.record) : stored;
  }

  /** Where none is noted, as after an import, it is the latest. */
  #leftOnTheBoard(rules: string, unfinished: GameRecord[]): GameRecord | undefined {
    const last = this.app.prefs.get(KEYS.lastPuzzle.of(rules));
    return last ? unfinished.find(({ id }) => id === last) : unfinished.at(-1);
  }

  /** A link's puzzle, else the one from before a reload, else the next. */
  #follow(fragment: string): void {
    const { navigation, clock } = this.app;
    const sent = fragment ? readFragment(fragment, clock.time()) : null;
    const isKnown = (record: GameRecord) =>
      sent ? fragmentOf(record) === fragmentOf(sent) : record.id === navigation.gameShown();
    const record = this.#records().find(isKnown) ?? sent;
    this.isLinkBroken.value = Boolean(fragment) && !sent;
    if (record) this.#open(record);
    else this.play();
  }

  #fetch(rules: string, level: number): Promise<GameRecord | null> {
    this.wanted.value = { rules, level };
    this.#holder.close();
    return this.fetching.start((waiting) => this.#supply.next(rules, level, waiting));
  }

  #open(record: GameRecord): void {
    const { navigation, prefs } = this.app;
    this.fetching.drop();
    navigation.noteGameShown(record.id, "");
    if (Object.hasOwn(facts.puzzles, record.rules)) prefs.set(KEYS.puzzleRules, record.rules);
    prefs.set(KEYS.lastPuzzle.of(record.rules), record.id);
    this.wanted.value = { rules: record.rules, level: record.puzzle?.level ?? 0 };
    this.#holder.open(record, puzzleConfig(this.app));
  }

  /** This sort first. The others are left to a later puzzle if this one goes meanwhile. */
  async #restock({ id, rules, puzzle }: GameRecord): Promise<void> {
    await this.#supply.restock(rules, puzzle?.level ?? nextLevel(this.#records(), rules));
    for (const sort of Object.keys(facts.puzzles).filter((sort) => sort !== rules)) {
      if (this.table?.record.id === id) await this.#supply.restock(sort, nextLevel(this.#records(), sort));
    }
  }
}
