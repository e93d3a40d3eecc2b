/** A room in which the player has a seat. */

import { computed, signal } from "@preact/signals";
import { csvOf } from "../../model/csv.ts";
import { facts, rulesOf } from "../../model/facts.ts";
import { LIVE } from "../../model/records.ts";
import { play } from "../../model/referee.ts";
import { hasGame, ownPlayer, type Player, type RoomMove, type RoomView } from "../../model/rooms.ts";
import { type Racer, standingsOf } from "../../model/standings.ts";
import type { Turn } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { _, locale } from "../../platform/text.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { GameReview } from "../review/review.ts";
import { Maker } from "../setup/maker.ts";
import { askForReview } from "../shell/summaries.ts";
import { RoomLine } from "./line.ts";
import { OwnGame } from "./own-game.ts";

export class Room {
  readonly line: RoomLine;
  readonly own: OwnGame;
  /** For a duel's secret. */
  readonly maker: Maker;
  /** In a race, in place of the player's own board. */
  readonly showsStandings = signal(false);
  readonly coachsGame = new Job<Turn[]>();
  readonly opened = signal<{ name: string; review: GameReview } | null>(null);
  readonly #stops: (() => void)[];

  constructor(readonly app: App, readonly code: string, seat: string) {
    this.line = new RoomLine(app, code, seat);
    this.own = new OwnGame(app, code, this.line);
    this.maker = new Maker(app, facts.modes[LIVE], {
      fixedRules: () => this.line.view.value && rulesOf(this.view),
      purpose: () => `${code} ${this.line.view.value?.round}`,
      lock: async (_rules, secret) => {
        const refused = await this.line.send({ round: this.view.round, secret });
        if (refused) throw refused;
      },
    });
    this.#stops = [
      computed(() => this.line.view.value?.round).subscribe((round) => round && this.#beginRound()),
      computed(() => this.#showsRacesEnd && this.view.round).subscribe((round) => round && this.#askCoach()),
    ];
  }

  /** Only once the line has one. */
  get view(): RoomView {
    return this.line.view.value as RoomView;
  }

  get link(): string {
    return `${this.app.browser.origin}/join#${this.code}`;
  }

  get isMaker(): boolean {
    return this.view.you === 0;
  }

  /** The maker is sent the real names, to save the table. */
  get everyone(): Racer[] {
    const isHidden = this.isMaker && this.view.hides_names;
    return standingsOf(this.view, ({ id, name }) => isHidden ? _("Player {player}", { player: id }) : name, locale());
  }

  get standings(): Racer[] {
    return this.everyone.filter(({ racing }) => racing);
  }

  get #showsRacesEnd(): boolean {
    const view = this.line.view.value;
    return view?.kind === "race" && view.status === "over" && (!hasGame(view) || this.showsStandings.value);
  }

  async send(move: RoomMove): Promise<void> {
    const refused = await this.line.send(move);
    if (refused && !this.line.loss.value) this.app.notices.showToast(refused.message);
  }

  /** For a move that means nothing once another round has begun. */
  sendInRound(move: RoomMove): Promise<void> {
    return this.send({ round: this.view.round, ...move });
  }

  async endRound(): Promise<void> {
    const { round } = this.view;
    const cost = _("Everyone stops, and sees the code.");
    const isWanted = await this.app.notices.ask({ question: _("End this round?"), cost, yes: _("End round") });
    if (isWanted) await this.send({ round, end: true });
  }

  /** It asks, since a round may end by itself just as End round is pressed, which stands in the same place. */
  async startAnotherRound(): Promise<void> {
    const { round } = this.view;
    const asked = { question: _("Start another round?"), cost: _("This round’s table goes."), yes: _("Another round") };
    if (await this.app.notices.ask(asked)) await this.send({ round, start: true });
  }

  async remove({ id, name }: Player): Promise<void> {
    const cost = _("They can join again unless you close the door.");
    const asked = { question: _("Remove {name}?", { name }), cost, yes: _("Remove") };
    if (await this.app.notices.ask(asked)) await this.send({ remove: id });
  }

  saveTable(): void {
    const { view, code } = this;
    const heads = [_("Name"), _("Cracked it"), _("Guesses"), wordsOf(rulesOf(view)).leftTitle];
    const rows = standingsOf(view, ({ name }) => name, locale()).filter(({ racing }) => racing)
      .map(({ name, cracked, guesses, left }) => [name, cracked ? _("Yes") : _("No"), guesses, cracked ? 0 : left]);
    this.app.browser.download(`pegwise-${code}-${view.round}.csv`, csvOf([heads, ...rows]), "text/csv");
  }

  /** Of a player whose guesses this seat may see. */
  openGameOf({ name, turns, isYou }: Racer): void {
    const game = {
      secret: ownPlayer(this.view).secret,
      turns: turns ?? [],
      guesser: isYou ? "you" : "friend",
    } as const;
    this.opened.value = { name, review: new GameReview(this.app, rulesOf(this.view), game) };
  }

  closeOpenedGame(): void {
    this.opened.value?.review.close();
    this.opened.value = null;
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.line.close();
    this.own.close();
    this.coachsGame.drop();
    this.closeOpenedGame();
  }

  /** A review of any game has the coach's own guesses at that code. */
  #askCoach(): void {
    const { app, view, coachsGame } = this;
    const { secret } = ownPlayer(view);
    if (!secret || coachsGame.isRunning.value || coachsGame.result.value) return;
    const rules = rulesOf(view);
    coachsGame.start(async (waiting) => {
      const { coach_guesses: guesses } = await askForReview(
        app,
        rules,
        { secret, turns: [{ guess: secret }] },
        waiting,
      );
      const game = play(rules, secret, { guesses, difficulty: "normal" });
      return "turns" in game ? game.turns : [];
    }, _("The coach needs a connection, and will answer by itself."));
  }

  #beginRound(): void {
    this.showsStandings.value = false;
    this.coachsGame.drop();
    this.closeOpenedGame();
    this.maker.begin();
  }
}
