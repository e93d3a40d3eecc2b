/** The daily number and the daily code. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Challenge } from "../../model/challenges.ts";
import { attemptsOn, firstAttemptOn, isUnderWay, leftOver, runsOfWins } from "../../model/dailies.ts";
import { addDays } from "../../model/days.ts";
import { dailyModes, facts, rulesOf } from "../../model/facts.ts";
import { attemptOf, type GameRecord, isBegun, isLate, isOver, newRecord, withRecord } from "../../model/records.ts";
import { raceOn } from "../../model/results.ts";
import type { Difficulty, Mode } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _, sentences } from "../../platform/text.ts";
import { gamesOf } from "../../storage/queries.ts";
import type { Found } from "../../storage/records.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { usualConfig } from "../play/config.ts";
import { TableHolder } from "../play/table-holder.ts";
import type { Table } from "../play/table.ts";

export function archiveWords(): string {
  return _("Its day is over, so it is an archive game: your stats and streak stay as they are.");
}

export class DailyPage {
  protected readonly holder: TableHolder;
  #stored: ReadonlySignal<Found<GameRecord>> | null = null;
  readonly #challenges = signal<ReadonlySignal<Found<Challenge>> | null>(null);

  constructor(readonly app: App, readonly mode: Mode) {
    this.holder = new TableHolder(app);
  }

  get table(): Table | null {
    return this.holder.table;
  }

  /** The mode's games, with the one on the board as it is shown. */
  get records(): GameRecord[] {
    const stored = this.#storedOf(this.mode);
    return this.table ? withRecord(stored, this.table.record) : stored;
  }

  /** False if some may be missing from them. */
  get isWhole(): boolean {
    return this.#stored?.value.whole ?? false;
  }

  get leftOver(): GameRecord | null {
    return leftOver(this.records, this.app.clock.time());
  }

  /** Another daily that is still to be played today, or else the endless game. */
  get next(): Mode {
    const isDone = (mode: Mode) => {
      const todays = firstAttemptOn(this.#storedOf(mode), this.app.clock.today());
      return mode === this.mode || (todays && isOver(todays));
    };
    return dailyModes().find((mode) => !isDone(mode)) ?? this.endless;
  }

  /** The same game, as often as one likes. */
  protected get endless(): Mode {
    return rulesOf(this.mode).kind === "colours" ? facts.modes.classic : facts.modes.practice;
  }

  /** The run of wins that ends on the day on the board, if it is known. */
  get streak(): number | undefined {
    return this.isWhole ? runsOfWins(this.records).get(this.table?.record.day ?? "") : undefined;
  }

  /** With friends, on the day that is on the board. */
  get race(): Challenge | undefined {
    return this.table ? raceOn(this.#challenges.value?.value.records ?? [], this.table.record) : undefined;
  }

  /** The unfinished replay of the day on the board, or else a new one. */
  get replay(): GameRecord {
    const { day } = this.table?.record ?? { day: null };
    const last = attemptsOn(this.records, day).at(-1);
    return last && !isOver(last) ? last : this.#fresh(day, last ? attemptOf(last) + 1 : 1);
  }

  /** A link opens today's game, unless it names a day. A reload comes back to the game that was on the board. */
  async start(): Promise<void> {
    const { navigation, clock, store } = this.app;
    this.#stored = await store.games.watch(gamesOf(dailyModes().map(({ id }) => id)));
    const day = navigation.query("day");
    const wanted = day
      ? firstAttemptOn(this.records, day)
      : this.records.find(({ id }) => id === navigation.gameShown());
    if (wanted && (wanted.day === clock.today() || isUnderWay(wanted))) this.open(wanted);
    else this.openToday();
    clock.onNewDay(() => this.moveToNewDay());
    this.#challenges.value = await store.challenges.watch();
  }

  openToday(): void {
    const today = this.app.clock.today();
    this.open(firstAttemptOn(this.records, today) ?? this.#fresh(today, 1));
  }

  open(record: GameRecord): void {
    const usual = usualConfig(this.app, this.mode, { costOfLosing: (game) => this.costOfLosing(game) });
    const difficulty = { accept: this.#acceptDifficulty.bind(this), easyNote: "" };
    this.app.navigation.noteGameShown(record.id, "");
    this.holder.open(record, { ...usual, difficulty });
  }

  #storedOf({ id }: Mode): GameRecord[] {
    return this.#stored?.value.records.filter(({ mode }) => mode === id) ?? [];
  }

  #fresh(day: string | null, attempt: number): GameRecord {
    return newRecord(this.mode.id, this.mode.rules, this.app.clock.time(), { day, attempt });
  }

  /** A day's game cannot be begun once the day is over, so its typed row moves to the new one. */
  protected moveToNewDay(): void {
    const left = this.table;
    if (!left || isBegun(left.record)) return;
    const { holes } = left.entry;
    const setAside = left.entry.setAside.value;
    left.entry.reset();
    this.openToday();
    if (!this.table?.entry.isEmpty) return;
    this.table.entry.setAside.value = setAside;
    this.table.entry.set(holes);
  }

  /** What not winning this day does to the streak. */
  #streakCost({ day }: GameRecord): string {
    if (!this.isWhole) return _("If you have a streak, it ends.");
    const days = day && runsOfWins(this.records).get(addDays(day, -1));
    if (!days) return "";
    return day === this.app.clock.today()
      ? _("Your {days}-day streak ends.", { days })
      : _("The {days}-day streak before it ends.", { days });
  }

  protected costOfLosing(record: GameRecord): string {
    if (attemptOf(record) > 1) return _("This replay ends.");
    if (isLate(record, this.app.clock.time())) return archiveWords();
    const cost = this.mode.replays
      ? _("Your first attempt, the one you share, is a loss.")
      : _("There is one attempt a day.");
    return sentences(cost, record.difficulty !== "easy" && this.#streakCost(record));
  }

  #acceptDifficulty(record: GameRecord, difficulty: Difficulty): Promise<boolean> | boolean {
    if (difficulty !== "easy" || attemptOf(record) > 1) return true;
    const attempt = this.mode.replays
      ? _("It is your first attempt, the one you share, and does not count in your stats.")
      : _("It uses today’s one attempt and does not count in your stats.");
    const cost = sentences(wordsOf(rulesOf(record)).easyDoes, attempt, this.#streakCost(record));
    return this.app.notices.ask({ question: _("Play today on easy?"), cost, yes: _("Play on easy") });
  }
}
