/** Two players on one device. A locked code is kept only scrambled, and nothing shows it again. */

import { batch, signal } from "@preact/signals";
import { rulesOf } from "../../model/facts.ts";
import { type GameRecord, hasLostSecret, isOver, newRecord, withRecord } from "../../model/records.ts";
import { scramble } from "../../model/scrambling.ts";
import { breakerOf, CURRENT_MATCH, type Match, newMatch, otherPlayer, type Player } from "../../model/two-players.ts";
import type { Mode, Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { usualConfig } from "../play/config.ts";
import { TableHolder } from "../play/table-holder.ts";
import type { Table } from "../play/table.ts";
import { Maker } from "../setup/maker.ts";

/** `unread` while the database, which may hold a match, cannot be read. */
type Stage = "loading" | "unread" | Match["step"];

export class TwoPlayersPage {
  readonly match = signal(newMatch());
  readonly stage = signal<Stage>("loading");
  readonly maker: Maker;
  readonly #storedRounds = signal<GameRecord[]>([]);
  readonly #holder: TableHolder;

  constructor(readonly app: App, private readonly mode: Mode) {
    this.#holder = new TableHolder(app);
    this.maker = new Maker(app, mode, {
      fixedRules: () => this.rounds.length ? rulesOf(this.rounds[0]) : null,
      purpose: () => this.match.value.games.join(),
      lock: (rules, secret) => this.#lock(rules, secret),
    });
  }

  get table(): Table | null {
    return this.#holder.table;
  }

  /** Those whose codes are locked, in the order played. */
  get rounds(): GameRecord[] {
    const stored = this.#storedRounds.value;
    return this.table ? withRecord(stored, this.table.record) : stored;
  }

  /** The one who is to guess the code that is being made, or else the latest. */
  get breaker(): Player {
    const { length } = this.rounds;
    return breakerOf(this.match.value, this.stage.value === "making" ? length : length - 1);
  }

  get isDecided(): boolean {
    return this.rounds.filter(isOver).length === 2 || this.rounds.some(hasLostSecret);
  }

  start(): Promise<void> {
    this.app.store.matches.listen((own) => own || this.#load());
    return this.#load();
  }

  setAids(aids: boolean): void {
    this.match.value = { ...this.match.value, aids };
    this.app.store.matches.add([this.match.value]);
  }

  async goOnTo(step: Match["step"]): Promise<void> {
    await this.#advance({ ...this.match.value, step });
  }

  async rematch(): Promise<void> {
    const { aids, first } = this.match.value;
    await this.#advance(newMatch(aids, otherPlayer(first)));
  }

  async abandon(): Promise<void> {
    const asked = { question: _("Start a new match?"), cost: _("This one ends with no winner."), yes: _("New match") };
    if (await this.app.notices.ask(asked)) await this.#advance(newMatch(this.match.value.aids));
  }

  async #lock(rules: Rules, secret: string): Promise<void> {
    const { store, clock } = this.app;
    const match = this.match.value;
    const record = {
      ...newRecord(this.mode.id, rules.name, clock.time(), { difficulty: this.rounds.at(0)?.difficulty }),
      hidden: scramble(secret),
      player: this.breaker,
    };
    await store.games.update(record, (stored) => stored);
    await this.#advance({ ...match, games: [...match.games, record.id], step: "handover" });
  }

  async #advance(match: Match): Promise<void> {
    await this.app.store.matches.add([match]);
    await this.#load();
    if (match.step !== "handover") (this.table ?? this.maker).entry.focus.give();
  }

  async #load(): Promise<void> {
    const { store, prefs } = this.app;
    const match = await store.matches.get(CURRENT_MATCH);
    const found = await Promise.all(match?.games.map((id) => store.games.get(id)) ?? []);
    const rounds = found.filter((record) => record !== undefined);
    if (match && rounds.length === found.length) return this.#show(match, rounds);
    // Where all storage is blocked, there can be no match to miss.
    if (store.session.isReading.value || prefs.isBlocked) return this.#show(newMatch(), []);
    if (this.stage.value === "loading") this.stage.value = "unread";
  }

  #show(match: Match, rounds: GameRecord[]): void {
    const last = rounds.at(-1);
    // The code in the row may be the very one that has been locked, in another tab or on a later visit.
    const isOtherCode = this.stage.value === "loading" || match.games.join() !== this.match.value.games.join();
    batch(() => {
      this.match.value = match;
      this.#storedRounds.value = rounds;
      if (isOtherCode) this.maker.begin();
      this.stage.value = last ? match.step : "making";
      if (!last || match.step !== "playing") this.#holder.close();
      else if (this.table?.record.id !== last.id) this.#open(last, breakerOf(match, rounds.length - 1));
    });
  }

  #open(record: GameRecord, player: Player): void {
    const config = usualConfig(this.app, this.mode, {
      label: _("Player {player}", { player }),
      aids: this.match.value.aids,
      opener: this.rounds.length > 1 ? this.rounds[0] : null,
      costOfLosing: () => _("A failure is worse than any number of guesses."),
    });
    // Easy is for this match alone, so it is not remembered.
    const difficulty = config.difficulty && { ...config.difficulty, accept: () => true };
    this.#holder.open(record, { ...config, difficulty });
  }
}
