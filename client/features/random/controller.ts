/** The modes with a random code, again and again. */

import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { canGoOn, type GameRecord, isBegun, isFurtherAttempt, newRecord, withRecord } from "../../model/records.ts";
import type { Mode } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { gamesOf } from "../../storage/queries.ts";
import type { Found } from "../../storage/records.ts";
import { type TableConfig, usualConfig } from "../play/config.ts";
import { lastDifficulty } from "../play/difficulty.ts";
import { TableHolder } from "../play/table-holder.ts";
import type { Table } from "../play/table.ts";
import { lastRules, RulesChoice } from "../setup/rules-choice.ts";

type Games = ReadonlySignal<Found<GameRecord>>;

export class RandomPage {
  readonly choice: RulesChoice;
  readonly #holder: TableHolder;
  #inPlay: Games | null = null;
  /** There may be thousands, so they are read only once a result needs them. */
  readonly #all = signal<Games | null>(null);

  constructor(readonly app: App, readonly mode: Mode) {
    this.#holder = new TableHolder(app);
    this.choice = new RulesChoice(app, mode, (rules) => this.#changeRules(rules.name));
  }

  get table(): Table | null {
    return this.#holder.table;
  }

  /** The mode's games, if they are known. */
  get history(): GameRecord[] | null {
    const found = this.#all.value?.value;
    return found?.whole && this.table ? withRecord(found.records, this.table.record) : null;
  }

  /** A reload comes back to its game even once that is over. A new visit does not. */
  async start(): Promise<void> {
    const { app, mode } = this;
    const shown = app.navigation.gameShown();
    const [inPlay, reloaded] = await Promise.all([
      app.store.games.watch(gamesOf([mode.id], "playing")),
      shown ? app.store.games.get(shown) : undefined,
    ]);
    this.#inPlay = inPlay;
    if (mode.counts) this.#readAllAtFirstEnd();
    if (reloaded) return this.#open(reloaded);
    const underWay = this.#unfinished().filter(isBegun);
    const usual = lastRules(app, mode).name;
    this.play((underWay.findLast(({ rules }) => rules === usual) ?? underWay.at(-1))?.rules ?? usual);
  }

  /** The game under way with these rules, or else a new one. */
  play(rules: string): void {
    const { app, mode } = this;
    const current = this.table?.record;
    const others = this.#unfinished().filter(({ id }) => id !== current?.id);
    const difficulty = lastDifficulty(app, mode);
    const begun = others.findLast((record) => record.rules === rules && isBegun(record));
    if (begun) return this.#open(begun);
    if (!current || isBegun(current) || !canGoOn(current)) {
      const untouched = others.findLast((record) => !isBegun(record));
      this.#open(untouched ?? newRecord(mode.id, rules, app.clock.time(), { difficulty }));
    }
    this.table?.choose({ rules, difficulty });
  }

  /**
   * Each rule set keeps its own game, so a change of rules neither loses one nor escapes a loss. Another device's copy
   * of a game is not among them, since playing it would give that game's secret away.
   */
  #unfinished(): GameRecord[] {
    const stored = this.#inPlay?.value.records ?? [];
    return (this.table ? withRecord(stored, this.table.record) : stored).filter(
      (record) => canGoOn(record) && !isFurtherAttempt(record),
    );
  }

  #open(record: GameRecord): void {
    this.app.navigation.noteGameShown(record.id);
    this.#holder.open(record, this.#config());
  }

  #config(): TableConfig {
    const { app, mode } = this;
    const costOfLosing = (record: GameRecord) =>
      mode.counts && record.difficulty !== "easy" && !isFurtherAttempt(record)
        ? _("It counts as a loss.")
        : _("This game does not count in your stats.");
    return usualConfig(app, mode, { costOfLosing, offersRules: mode.picks_rules });
  }

  #changeRules(rules: string): void {
    const before = this.#unfinished().filter(isBegun);
    const left = before.find(({ id }) => id === this.table?.record.id);
    this.play(rules);
    const kept = left ?? before.findLast(({ id }) => id !== this.table?.record.id);
    if (!kept) return;
    this.table?.entry.say(_("Your unfinished game is kept."), {
      label: _("Back to it"),
      take: () => this.play(kept.rules),
    });
  }

  #readAllAtFirstEnd(): void {
    const stop = effect(() => {
      if (!this.table?.hasEnded) return;
      stop();
      untracked(() => this.app.store.games.watch(gamesOf([this.mode.id]))).then((all) => this.#all.value = all);
    });
  }
}
