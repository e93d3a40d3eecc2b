/** The home page: the state of today's puzzles. The server writes the rest. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { attemptsOn, firstAttemptOn, streaks } from "../../model/dailies.ts";
import { dailyModes } from "../../model/facts.ts";
import { type GameRecord, guessesOf, isBegun, isOver, isWon } from "../../model/records.ts";
import { bestCount } from "../../model/tally.ts";
import type { Mode } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { isOnIphoneHomeScreen } from "../../platform/installing.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { gamesOf } from "../../storage/queries.ts";
import type { Found } from "../../storage/records.ts";
import { streakWords } from "../../ui/words/games.ts";
import { Transfer } from "../transfer/transfer.ts";

export interface DailyState {
  state: string;
  action: string;
}

function stateOn(records: GameRecord[], day: string): DailyState | null {
  const first = firstAttemptOn(records, day);
  if (!first || !isBegun(first)) return null;
  const count = guessesOf(first).length;
  if (!isOver(first)) {
    return { state: ngettext("{count} guess so far", "{count} guesses so far", count), action: _("Continue") };
  }
  const best = bestCount(attemptsOn(records, day));
  const state = notes(
    isWon(first) ? _("Solved in {count}", { count }) : _("Not solved"),
    first.difficulty === "easy" && _("easy"),
    best !== null && (!isWon(first) || best < count) && _("best {best}", { best }),
  );
  return { state, action: _("See result") };
}

export class HomePage {
  readonly transfer: Transfer;
  readonly #dailies = signal<ReadonlySignal<Found<GameRecord>> | null>(null);

  constructor(readonly app: App) {
    this.transfer = new Transfer(app);
  }

  /** On an iPhone's home screen, Pegwise starts without the games that the browser has. */
  get offersToMoveIn(): boolean {
    return isOnIphoneHomeScreen() && this.app.prefs.get(KEYS.offersToMoveIn);
  }

  async start(): Promise<void> {
    this.#dailies.value = await this.app.store.games.watch(gamesOf(dailyModes().map(({ id }) => id)));
  }

  startAfresh(): void {
    this.app.prefs.set(KEYS.offersToMoveIn, false);
  }

  /** Null until the games are read. */
  today(mode: Mode): DailyState | null {
    const found = this.#dailies.value?.value;
    if (!found) return null;
    const records = found.records.filter((record) => record.mode === mode.id);
    const today = this.app.clock.today();
    const played = stateOn(records, today);
    if (!found.whole) return played ?? { state: _("Your games cannot be read"), action: _("Open") };
    const { state, action } = played ?? { state: _("Not played yet"), action: _("Play") };
    const days = mode.streak ? streaks(records, today).current : 0;
    return { state: notes(state, days > 0 && streakWords(days)), action };
  }
}
