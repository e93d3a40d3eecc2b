/** The archive: a calendar of past dailies, and the game of the day that is picked. */

import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { attemptsOn, firstAttemptOn, gameOfTheDay, isUnderWay, leftOver } from "../../model/dailies.ts";
import { addMonths, isDay, monthOf } from "../../model/days.ts";
import { facts } from "../../model/facts.ts";
import { attemptOf, canGoOn, type GameRecord, isBegun, isOver, newRecord, withRecord } from "../../model/records.ts";
import type { Mode } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { gamesOf } from "../../storage/queries.ts";
import type { Found } from "../../storage/records.ts";
import { usualConfig } from "../play/config.ts";
import { lastDifficulty } from "../play/difficulty.ts";
import { TableHolder } from "../play/table-holder.ts";
import type { Table } from "../play/table.ts";

export class ArchivePage {
  readonly daily: Mode;
  readonly month: Signal<string>;
  readonly showsCalendar = signal(false);
  /** The day that the address names, whether or not there is one. */
  readonly askedDay: string | null;
  protected readonly holder: TableHolder;
  #stored: ReadonlySignal<Found<GameRecord>> | null = null;

  constructor(readonly app: App, readonly mode: Mode) {
    const month = app.navigation.query("month");
    this.daily = facts.modes[mode.archive_of ?? ""];
    this.month = signal(month && this.#isPast(`${month}-01`) ? month : monthOf(app.clock.today()));
    this.askedDay = app.navigation.query("day");
    this.holder = new TableHolder(app);
  }

  get table(): Table | null {
    return this.holder.table;
  }

  /** False if some games may be missing. */
  get isWhole(): boolean {
    return this.#stored?.value.whole ?? false;
  }

  /** An easy one never counts, so it is not told of. */
  get leftOver(): GameRecord | null {
    const game = leftOver(this.#records().filter(({ mode }) => mode === this.daily.id), this.app.clock.time());
    return game?.difficulty === "easy" ? null : game;
  }

  async start(): Promise<void> {
    const { navigation, clock, store } = this.app;
    const day = this.askedDay;
    if (day === clock.today()) return navigation.redirect(this.daily.path);
    this.#stored = await store.games.watch(gamesOf([this.daily.id, this.mode.id]));
    if (!day || !this.#isPast(day)) return void (this.showsCalendar.value = true);
    const reloaded = this.#records().find(({ id }) => id === navigation.gameShown());
    const shown = this.gameOn(day);
    // The day's own unfinished game goes on, so that no archive game gives its secret away.
    const isUnfinishedDaily = shown?.mode === this.daily.id && attemptOf(shown) === 1 && isUnderWay(shown);
    if (isUnfinishedDaily && !reloaded) return navigation.redirect(`${this.daily.path}?day=${day}`);
    this.open(reloaded ?? (shown && isOver(shown) ? shown : this.nextAttempt(day, false)));
  }

  /** The day's own games come before the archive's. */
  gameOn(day: string): GameRecord | undefined {
    const played = this.#records().filter((record) => record.day === day && isBegun(record));
    const ofMode = ({ id }: Mode) => played.filter(({ mode }) => mode === id);
    return gameOfTheDay([...ofMode(this.daily), ...ofMode(this.mode)]);
  }

  /** The archive's first or latest attempt at a day if it is unfinished, or else a new one. */
  nextAttempt(day: string, isSecretKnown: boolean): GameRecord {
    const { app, mode } = this;
    const attempts = attemptsOn(this.#records().filter((record) => record.mode === mode.id), day);
    const first = firstAttemptOn(attempts, day);
    if (first && isBegun(first) && canGoOn(first) && !isSecretKnown) return first;
    const last = attempts.at(-1);
    const lowest = isSecretKnown ? 2 : 1;
    if (last && canGoOn(last) && (isBegun(last) || attemptOf(last) >= lowest)) return last;
    const attempt = Math.max(last ? attemptOf(last) + 1 : 1, lowest);
    return newRecord(mode.id, mode.rules, app.clock.time(), { day, attempt, difficulty: lastDifficulty(app, mode) });
  }

  open(record: GameRecord): void {
    const { app, mode } = this;
    const config = usualConfig(app, mode, { costOfLosing: () => _("Archive games never touch your streak.") });
    app.navigation.noteGameShown(record.id);
    this.holder.open(record, config).choose({ difficulty: lastDifficulty(app, mode) });
  }

  turnMonth(step: 1 | -1): void {
    this.month.value = addMonths(this.month.value, step);
    this.app.navigation.noteGameShown(undefined, `?month=${this.month.value}`);
  }

  #records(): GameRecord[] {
    const stored = this.#stored?.value.records ?? [];
    return this.table ? withRecord(stored, this.table.record) : stored;
  }

  #isPast(day: string): boolean {
    return isDay(day) && day >= facts.first_day && day < this.app.clock.today();
  }
}
