/** The home page: how today's dailies stand, and which game the ways to play are for. The server writes the rest. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { attemptsOn, firstAttemptOn, streaks } from "../../model/dailies.ts";
import { dailyModes, facts } from "../../model/facts.ts";
import { type GameRecord, guessesOf, isBegun, isOver, isWon } from "../../model/records.ts";
import { bestCount } from "../../model/tally.ts";
import type { Mode } from "../../model/types.ts";
import { type WeekDay, weekOf } from "../../model/week.ts";
import type { App } from "../../platform/app.ts";
import { isOnIphoneHomeScreen } from "../../platform/installing.ts";
import { _, ngettext, notes } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { gamesOf } from "../../storage/queries.ts";
import type { Found } from "../../storage/records.ts";
import { crackedWords, shortOutcome, streakWords } from "../../ui/words/games.ts";
import { keepPuzzlesAhead } from "../daily-puzzle/supply.ts";
import { isInvited, withdrawInvitation } from "../shell/invitation.ts";
import { Transfer } from "../transfer/transfer.ts";

export interface DailyState {
  stage: "open" | "won" | "lost";
  /** What to do, or how it went. */
  action: string;
  note: string;
  streak?: string;
}

function puzzleState(record: GameRecord): DailyState {
  if (!isOver(record)) return { stage: "open", action: _("Continue"), note: "" };
  return { stage: isWon(record) ? "won" : "lost", action: shortOutcome(record), note: "" };
}

function stateOn(records: GameRecord[], day: string): DailyState | null {
  const first = firstAttemptOn(records, day);
  if (!first || !isBegun(first)) return null;
  if (first.puzzle) return puzzleState(first);
  const count = guessesOf(first).length;
  if (!isOver(first)) {
    const note = ngettext("{count} guess so far", "{count} guesses so far", count);
    return { stage: "open", action: _("Continue"), note };
  }
  const best = bestCount(attemptsOn(records, day));
  const note = notes(
    first.difficulty === "easy" && _("easy"),
    best !== null && (!isWon(first) || best < count) && _("best {best}", { best }),
  );
  if (isWon(first)) return { stage: "won", action: crackedWords(count), note };
  return { stage: "lost", action: _("Not this time"), note };
}

export class HomePage {
  readonly transfer: Transfer;
  readonly asksAboutFriends = signal(false);
  readonly #dailies = signal<ReadonlySignal<Found<GameRecord>> | null>(null);

  constructor(readonly app: App) {
    this.transfer = new Transfer(app);
  }

  /** On an iPhone's home screen, Pegwise starts without the games that the browser has. */
  get offersToMoveIn(): boolean {
    return isOnIphoneHomeScreen() && this.app.prefs.get(KEYS.offersToMoveIn);
  }

  /** Not with games that an import has brought. */
  get invites(): boolean {
    return isInvited(this.app.prefs) && !this.#records.some(isBegun);
  }

  get kind(): string {
    const chosen = this.app.prefs.get(KEYS.kindAtHome);
    return Object.hasOwn(facts.kinds, chosen) ? chosen : "colours";
  }

  /** A day is won if any of its dailies is. */
  get week(): WeekDay[] {
    return weekOf(this.#records, this.app.clock.today());
  }

  get isDayDone(): boolean {
    return dailyModes().every((mode) => (this.today(mode)?.stage ?? "open") !== "open");
  }

  get #records(): GameRecord[] {
    return this.#dailies.value?.value.records ?? [];
  }

  async start(): Promise<void> {
    keepPuzzlesAhead(this.app);
    this.#dailies.value = await this.app.store.games.watch(gamesOf(dailyModes().map(({ id }) => id)));
    if (!this.invites) this.declineInvitation();
  }

  chooseKind(kind: string): void {
    this.app.prefs.set(KEYS.kindAtHome, kind);
  }

  declineInvitation(): void {
    withdrawInvitation(this.app.prefs);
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
    if (!found.whole) return played ?? { stage: "open", action: _("Open"), note: _("Your games cannot be read") };
    const state = played ?? { stage: "open", action: _("Play"), note: "" };
    const days = mode.streak ? streaks(records, today).current : 0;
    return { ...state, streak: days > 0 ? streakWords(days) : "" };
  }
}
