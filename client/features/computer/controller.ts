/** Computer cracks yours. The solver is sent the turns, never the code. */

import { computed, signal } from "@preact/signals";
import { type ComputerGame, isCracked, turnsOf, withStep } from "../../model/computer-game.ts";
import { facts, rulesOf } from "../../model/facts.ts";
import { allows, clueOf } from "../../model/scoring.ts";
import type { Mode, Rules } from "../../model/types.ts";
import { refusal } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { Cue } from "../../platform/cue.ts";
import { _, sentences } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { Entry } from "../../ui/board/entry.ts";
import { clueWords } from "../../ui/words/clues.ts";
import { GameReview } from "../review/review.ts";
import { Maker } from "../setup/maker.ts";
import { UnsentRow } from "../setup/unsent-row.ts";

const AUTO_PAUSE = 1400;

export class ComputerPage {
  readonly maker: Maker;
  readonly prediction: Entry;
  readonly isPredicting = signal(false);
  readonly isAuto = signal(false);
  readonly review = signal<GameReview | null>(null);
  /** For the button that carries on. */
  readonly focusNext = new Cue();

  readonly #game = computed(() => this.app.prefs.get(KEYS.computerGame));
  /** The row that the player has asked about, from 1. */
  readonly #askedRow = signal<number | null>(null);
  /** Whatever is asked about the game as it stands. It is dropped when the game changes. */
  #asking = new AbortController();
  readonly #unsentPrediction: UnsentRow;
  #isThinking = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(readonly app: App, mode: Mode) {
    this.maker = new Maker(app, mode, { lock: (rules, secret) => this.#lock(rules, secret) });
    this.prediction = new Entry({
      rules: () => this.rules,
      action: () => _("Compare"),
      notices: app.notices,
      submit: () => this.step(),
      onChange: (holes) => this.#unsentPrediction.keep(holes),
    });
    this.#unsentPrediction = new UnsentRow(app.navigation, "prediction");
  }

  get game(): ComputerGame | null {
    return this.#game.value;
  }

  get rules(): Rules {
    return this.game ? rulesOf(this.game) : this.maker.rules;
  }

  get strategy(): string {
    const chosen = this.app.prefs.get(KEYS.strategy);
    return Object.hasOwn(facts.strategies, chosen) ? chosen : Object.keys(facts.strategies)[0];
  }

  /** From 1, and 0 before the first guess. */
  get explainedRow(): number {
    return this.#askedRow.value ?? this.game?.steps.length ?? 0;
  }

  start(): void {
    this.maker.begin();
    this.prediction.set(this.game ? this.#unsentPrediction.kept() : "");
    this.isPredicting.value = !this.prediction.isEmpty;
    this.#game.subscribe(() => this.#forgetLastState());
    if (this.game && this.game.language !== facts.language) this.#explainAgain(this.game);
  }

  chooseStrategy(name: string): void {
    this.app.prefs.set(KEYS.strategy, name);
  }

  explain(row: number): void {
    this.#closeReview();
    this.#askedRow.value = row;
  }

  showReview(): void {
    const { game } = this;
    if (!game) return;
    this.#closeReview();
    this.review.value = new GameReview(this.app, this.rules, { ...game, turns: turnsOf(game), guesser: "computer" });
  }

  /** Play one guess, and compare it with the player's prediction if that is complete. */
  async step(): Promise<void> {
    const { game } = this;
    if (!game || this.#isThinking) return;
    clearTimeout(this.#timer);
    this.#isThinking = true;
    try {
      await this.#playGuess(game, this.#predicted());
    } catch (error) {
      this.setAuto(false);
      this.prediction.refuse({ text: refusal(error).message });
    }
    this.#isThinking = false;
  }

  setAuto(isOn: boolean): void {
    clearTimeout(this.#timer);
    this.isAuto.value = isOn;
    if (!isOn) return;
    this.#setPredicting(false);
    this.prediction.say("");
    this.step();
  }

  togglePredicting(): void {
    this.setAuto(false);
    this.#setPredicting(!this.isPredicting.value);
    this.prediction.say(this.isPredicting.value ? _("What will the computer play next?") : "");
  }

  startAgain(): void {
    const left = this.game;
    const { entry } = this.maker;
    this.setAuto(false);
    this.isPredicting.value = false;
    this.prediction.set("");
    this.#keep(null);
    entry.reset();
    entry.focus.give();
    if (left && !isCracked(left)) {
      entry.say(_("That game is put away."), {
        label: _("Undo"),
        take: () => this.#keep(left),
      });
    }
  }

  /** A reload brings back only a prediction that was in view. */
  #setPredicting(isOn: boolean): void {
    this.isPredicting.value = isOn;
    this.#unsentPrediction.keep(isOn ? this.prediction.holes : []);
  }

  /** One that has been put away, or that the rules do not allow, is not compared, and holds nothing up. */
  #predicted(): string | null {
    const { code } = this.prediction;
    return code && this.isPredicting.value && allows(this.rules.guesses, code) ? code : null;
  }

  #keep(game: ComputerGame | null): void {
    this.app.store.keep(KEYS.computerGame, game);
  }

  #lock(rules: Rules, secret: string): void {
    this.#keep({ rules: rules.name, secret, steps: [], language: facts.language });
    this.focusNext.give();
  }

  #forgetLastState(): void {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#isThinking = false;
    this.#askedRow.value = null;
    this.#closeReview();
  }

  #closeReview(): void {
    this.review.peek()?.close();
    this.review.value = null;
  }

  async #playGuess(game: ComputerGame, compare: string | null): Promise<void> {
    const { prediction } = this;
    const body = { rules: game.rules, strategy: this.strategy, turns: turnsOf(game).map(clueOf), compare };
    const advice = await this.app.api.request("suggest", body, { until: this.#asking.signal });
    const next = withStep(game, advice);
    const isDone = isCracked(next);
    if (isDone || (compare && prediction.code === compare)) prediction.set("");
    if (prediction.isEmpty) this.isPredicting.value = false;
    if (isDone) this.isAuto.value = false;
    this.#keep(next);
    this.#announceLatest(next);
    if (isDone || compare) this.focusNext.give();
    if (this.isAuto.value) this.#timer = setTimeout(() => this.step(), AUTO_PAUSE);
  }

  #announceLatest(game: ComputerGame): void {
    const number = game.steps.length;
    const { advice, turn } = game.steps[number - 1];
    const played = _("Guess {number}, {clue}.", { number, clue: clueWords(this.rules, turn) });
    this.app.notices.announce(sentences(played, isCracked(game) ? _("Cracked!") : advice.reason));
  }

  /** The steps so far were explained in another language. */
  async #explainAgain(game: ComputerGame): Promise<void> {
    const until = this.#asking.signal;
    const steps = [];
    for (const [row, { advice, turn }] of game.steps.entries()) {
      const turns = turnsOf(game).slice(0, row).map(clueOf);
      const body = { rules: game.rules, strategy: advice.strategy, turns, compare: advice.compared?.guess };
      const again = await this.app.api.request("suggest", body, { until });
      steps.push({ advice: again.guess === turn.guess ? again : advice, turn });
    }
    this.#keep({ ...game, steps, language: facts.language });
  }
}
