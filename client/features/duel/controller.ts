/** A duel on this device: with the computer, or with another person. */

import { batch, type Signal, signal } from "@preact/signals";
import { phaseOf } from "../../model/duel.ts";
import { asDuel, duelOf, type DuelRecord, isDuel, moving } from "../../model/duel-records.ts";
import { facts, rulesNamed, rulesOf } from "../../model/facts.ts";
import type { Opponent, Trees } from "../../model/opponents.ts";
import { isFurtherAttempt, newRecord, PERSON } from "../../model/records.ts";
import { randomCode } from "../../model/scoring.ts";
import type { Mode, Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { gamesOf } from "../../storage/queries.ts";
import { Maker } from "../setup/maker.ts";
import { withdrawInvitation } from "../shell/invitation.ts";
import { seatComputer } from "./computer.ts";
import { DuelTable } from "./table.ts";

function opponentNamed(name: unknown): string | null {
  const tidy = String(name).trim().toLowerCase();
  return tidy === PERSON || Object.hasOwn(facts.opponents, tidy) ? tidy : null;
}

export class DuelPage {
  readonly mode: Mode;
  readonly maker: Maker;
  /** For the next duel. */
  readonly opponentId: Signal<string>;
  readonly theyStart: Signal<boolean>;
  readonly #isLoaded = signal(false);
  readonly #table = signal<DuelTable | null>(null);
  /** A duel in which only the first of two people has hidden a secret. */
  readonly #halfHidden = signal<DuelRecord | null>(null);
  readonly #isHandedOver = signal(false);
  /** What the address asks for. */
  readonly #asked: { rules?: Rules; kind: string | null; opponent: string | null; isMisspelt: boolean };

  constructor(readonly app: App, private readonly trees: Trees) {
    const { navigation, prefs } = app;
    const [rulesName, opponentName] = [navigation.query("rules"), navigation.query("opponent")];
    const rules = rulesNamed(rulesName ?? "");
    const opponent = opponentNamed(opponentName);
    const isMisspelt = Boolean((rulesName && !rules) || (opponentName && !opponent));
    this.#asked = { rules, kind: navigation.query("kind"), opponent, isMisspelt };
    this.mode = app.mode;
    this.opponentId = signal(opponent ?? opponentNamed(prefs.get(KEYS.opponent)) ?? Object.keys(facts.opponents)[0]);
    this.theyStart = signal(navigation.noted("theyStart") === true);
    this.maker = new Maker(app, this.mode, {
      rules,
      fixedRules: () => this.#halfHidden.value && rulesOf(this.#halfHidden.value),
      isPrivate: () => !this.opponent,
      lock: (rules, secret) => this.#lock(rules, secret),
      onPick: () => this.#noteChoices(),
    });
  }

  get table(): DuelTable | null {
    return this.#table.value;
  }

  get stage(): "loading" | "making" | "handover" | "making-second" | "playing" {
    if (!this.#isLoaded.value) return "loading";
    if (this.table) return "playing";
    if (!this.#halfHidden.value) return "making";
    return this.#isHandedOver.value ? "making-second" : "handover";
  }

  /** None for a person. */
  get opponent(): Opponent | undefined {
    return facts.opponents[this.opponentId.value];
  }

  get needsServer(): boolean {
    return this.opponent?.memory === null && !Object.hasOwn(this.trees, this.maker.rules.name);
  }

  /** A reload comes back to its duel even once that is over. A new visit goes on with one in play, if it suits. */
  async start(): Promise<void> {
    const { store: { games }, navigation } = this.app;
    const { rules, kind, opponent, isMisspelt } = this.#asked;
    const shown = navigation.gameShown();
    const reloaded = shown ? await games.get(shown) : undefined;
    const { records } = await games.find(gamesOf([this.mode.id], "playing"));
    const inPlay = records.filter(isDuel).filter((record) => !isFurtherAttempt(record));
    const suits = (record: DuelRecord) =>
      (!rules || record.rules === rules.name) && (!kind || rulesOf(record).kind === kind) &&
      (!opponent || record.duel.opponent === opponent);
    const resumed = reloaded && isDuel(reloaded) ? reloaded : inPlay.findLast(suits);
    games.listen(() => this.#followSecondSecret());
    batch(() => {
      this.#isLoaded.value = true;
      if (resumed) return this.#open(resumed);
      this.maker.begin();
      this.#noteChoices();
      const kept = inPlay.at(-1);
      if (isMisspelt) this.maker.entry.say(_("This address names rules or an opponent that do not exist."));
      else if (kept) this.#offerWayBack(kept);
    });
  }

  chooseOpponent(id: string): void {
    this.opponentId.value = id;
    this.app.prefs.set(KEYS.opponent, id);
    this.maker.entry.set(this.maker.entry.holes); // It is now kept for a reload, or no longer.
    this.#noteChoices();
  }

  handOver(): void {
    this.app.navigation.note("handedOver", this.#halfHidden.value?.id);
    this.#isHandedOver.value = true;
    this.maker.entry.focus.give();
  }

  /** The other side starts. */
  rematch(): void {
    this.#prepare(this.opponentId.value, !this.table?.whole.duel.starts);
  }

  takeOn({ id }: Opponent): void {
    this.#prepare(id, false);
  }

  /** A duel in play is kept. Before the second secret nothing has been played, so that one goes. */
  async startAnother(): Promise<void> {
    const [kept, dropped] = [this.table?.whole, this.#halfHidden.value];
    this.#prepare(this.opponentId.value, false);
    if (kept) this.#offerWayBack(kept);
    if (dropped) await this.app.store.games.remove([dropped.id]);
  }

  #prepare(opponent: string, theyStart: boolean): void {
    batch(() => {
      this.table?.close();
      this.#table.value = null;
      this.#halfHidden.value = null;
      this.theyStart.value = theyStart;
      this.app.navigation.note("theyStart", theyStart);
      this.chooseOpponent(opponent);
      this.maker.entry.reset();
      this.maker.entry.focus.give();
    });
  }

  /** In the address, so that a reload or a second tab has them. */
  #noteChoices(game?: string): void {
    this.app.navigation.noteGameShown(game, `?rules=${this.maker.rules.name}&opponent=${this.opponentId.value}`);
  }

  async #lock(rules: Rules, secret: string): Promise<void> {
    const { app, opponent } = this;
    withdrawInvitation(app.prefs);
    const time = app.clock.time();
    const half = this.#halfHidden.value;
    const setup = { opponent: this.opponentId.value, starts: this.theyStart.value, seed: app.random() };
    const record = half ?? asDuel(newRecord(this.mode.id, rules.name, time), secret, setup);
    const theirs = half ? secret : opponent && randomCode(rules.secrets, app.random);
    const hide = theirs ? moving({ side: 1, secret: theirs }, time) : () => record;
    this.#open(await app.store.games.update(record, hide) as DuelRecord);
    this.table?.entry.focus.give();
  }

  #offerWayBack(kept: DuelRecord): void {
    const take = async () => this.#open(await this.app.store.games.get(kept.id) as DuelRecord | undefined ?? kept);
    this.maker.entry.say(_("Your unfinished game is kept."), { label: _("Back to it"), take });
  }

  /** Another tab may take the second secret. */
  async #followSecondSecret(): Promise<void> {
    const half = this.#halfHidden.value;
    const stored = half && await this.app.store.games.get(half.id);
    if (!stored || !isDuel(stored) || half !== this.#halfHidden.value) return;
    if (phaseOf(duelOf(stored)) !== "waiting") this.#open(stored);
  }

  #open(record: DuelRecord): void {
    const { app, maker } = this;
    const isHalfHidden = phaseOf(duelOf(record)) === "waiting";
    batch(() => {
      this.opponentId.value = record.duel.opponent;
      maker.useRules(rulesOf(record));
      this.#noteChoices(record.id);
      this.#halfHidden.value = isHalfHidden ? record : null;
      this.#isHandedOver.value = app.navigation.noted("handedOver") === record.id;
      maker.entry.reset();
      this.table?.close();
      this.#table.value = isHalfHidden ? null : this.#tableFor(record);
    });
  }

  #tableFor(record: DuelRecord): DuelTable {
    const { app, opponent } = this;
    const table: DuelTable = new DuelTable(
      app,
      record,
      (side) => table.kept.change(moving({ side, resign: true }, app.clock.time())),
    );
    if (opponent) seatComputer(table, opponent, this.trees);
    return table;
  }
}
