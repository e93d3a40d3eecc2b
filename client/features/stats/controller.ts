/** The stats page. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { bestCurrentStreak } from "../../model/dailies.ts";
import { isDuel } from "../../model/duel-records.ts";
import { type GameRecord, isBegun, movesOf } from "../../model/records.ts";
import type { App } from "../../platform/app.ts";
import { _, ngettext, sentences } from "../../platform/text.ts";
import { allGames } from "../../storage/queries.ts";
import { chaptersDone } from "../../storage/transfer.ts";
import type { Found } from "../../storage/records.ts";
import { DuelReviews } from "../duel/reviews.ts";
import type { Coach } from "../review/coach.tsx";
import { reviewOfRecord } from "../review/review.ts";
import { Solution } from "../review/solution.ts";
import { Transfer } from "../transfer/transfer.ts";

function lossWords(games: number, days: number): string {
  if (!days) {
    return ngettext(
      "This deletes {count} game from this browser.",
      "This deletes {count} games from this browser.",
      games,
    );
  }
  return ngettext(
    "This deletes {count} game and your {days}-day streak from this browser.",
    "This deletes {count} games and your {days}-day streak from this browser.",
    games,
    { days },
  );
}

export class StatsPage {
  readonly transfer: Transfer;
  readonly pastGame = signal<{ record: GameRecord; coach: Coach | DuelReviews | null } | null>(null);
  readonly #games = signal<ReadonlySignal<Found<GameRecord>> | null>(null);

  constructor(readonly app: App) {
    this.transfer = new Transfer(app);
  }

  /** Null until they are read. */
  get games(): Found<GameRecord> | null {
    return this.#games.value?.value ?? null;
  }

  async start(): Promise<void> {
    this.#games.value = await this.app.store.games.watch(allGames());
  }

  openPastGame(record: GameRecord): void {
    this.pastGame.value = { record, coach: this.#coachFor(record) };
  }

  closePastGame(): void {
    this.pastGame.value?.coach?.close();
    this.pastGame.value = null;
  }

  async erase(): Promise<void> {
    const { store, clock, notices } = this.app;
    const { transfer } = this;
    const { records, whole } = await store.games.find(allGames());
    if (!whole) return transfer.tell(_("Nothing was erased, since your games cannot be read just now."), false);
    const cost = sentences(
      lossWords(records.filter(isBegun).length, bestCurrentStreak(records, clock.today())),
      (await store.challenges.find()).records.length > 0 && _("Your challenges go too."),
      chaptersDone(store) > 0 && _("Your progress in the course goes too."),
      _("Only an export can bring them back."),
    );
    if (!await notices.ask({ question: _("Erase all stats?"), cost, yes: _("Erase") })) return;
    const isErased = await store.erase().then(() => true, () => false);
    transfer.tell(isErased ? _("Everything is erased.") : _("The browser’s storage could not be reached."), isErased);
  }

  #coachFor(record: GameRecord): Coach | DuelReviews | null {
    if (isDuel(record) && movesOf(record).length) return new DuelReviews(this.app, record);
    return record.puzzle ? new Solution(this.app, record) : reviewOfRecord(this.app, record);
  }
}
