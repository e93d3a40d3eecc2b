/** One game on the board, from the first guess to the review. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { rulesOf } from "../../model/facts.ts";
import { type Choices, hinting, isAlteredBy, resigning } from "../../model/moves.ts";
import { held, type Notebook, notesIn, type Square, tapped } from "../../model/notebook.ts";
import { canGoOn, type GameRecord, guessesOf, hasLostSecret, isOver, isWon, limitOf } from "../../model/records.ts";
import { hint } from "../../model/referee.ts";
import { type Holes, isEmpty } from "../../model/row.ts";
import type { Difficulty, Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { askToPersist } from "../../platform/persistence.ts";
import { _, sentences } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { Entry } from "../../ui/board/entry.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { clueWords, codeWords, guessNews, squareWords } from "../../ui/words/clues.ts";
import type { Coach } from "../review/coach.tsx";
import { GameReview } from "../review/review.ts";
import { withdrawInvitation } from "../shell/invitation.ts";
import type { TableConfig } from "./config.ts";
import { Game } from "./game.ts";
import { notebookHelp, notebookKey } from "./notebook.ts";
import { Nudge } from "./nudge.ts";

const CAPTIONED_REPLIES = 3;

export class Table {
  readonly game: Game;
  readonly entry: Entry;
  readonly nudge: Nudge;
  readonly coach = signal<Coach | null>(null);
  /** On a phone, where it needs the whole screen. */
  readonly isCoachOpen = signal(false);
  /** The hint whose fit is being shown. */
  readonly explainedHint = signal<string | null>(null);
  /** So its end, if it comes, is seen as it happens. */
  readonly wasInPlay: boolean;

  readonly #isNotebookAskedFor = signal(false);
  readonly #rules = computed(() => rulesOf(this.record));
  readonly #isResting = computed(() => Boolean(this.record.resigned) || !this.takesGuesses);
  readonly #stops: (() => void)[];

  constructor(readonly app: App, record: GameRecord, readonly config: TableConfig) {
    this.wasInPlay = !isOver(record);
    this.game = new Game(app, record, (why, guess) => this.#takeBack(why, guess));
    this.entry = new Entry({
      rules: () => this.rules,
      action: () => _("Guess"),
      notices: app.notices,
      isResting: () => this.#isResting.value,
      submit: (code) => this.#offer(code),
      onMark: (symbol) => this.tapNotebook({ symbol }),
      onChange: (holes) => this.#noteTyping(holes),
    });
    this.nudge = new Nudge(app, this.game, this.entry);
    this.entry.setAside.value = app.prefs.get(KEYS.setAside.of(record.id));
    this.entry.set(app.prefs.get(KEYS.typedRow.of(record.id)));
    this.game.begin();
    this.#stops = [this.#followReplies(), this.#followEnding()];
  }

  get record(): GameRecord {
    return this.game.record;
  }

  get rules(): Rules {
    return this.#rules.value;
  }

  get hasEnded(): boolean {
    return !canGoOn(this.record);
  }

  /** Not once the last guess waits for its reply. */
  get takesGuesses(): boolean {
    return !this.hasEnded && guessesOf(this.record).length !== limitOf(this.record);
  }

  /** The coach, if it has a review. */
  get review(): GameReview | null {
    const coach = this.coach.value;
    return coach instanceof GameReview ? coach : null;
  }

  /** To this kind of game, until its first few replies have been put into words. */
  get isNewcomer(): boolean {
    return this.config.teaches && this.app.prefs.get(KEYS.showsIntro.of(this.rules.kind));
  }

  /** Before the first guess it opens only when asked. */
  get isNotebookOpen(): boolean {
    return this.#wantsNotebook && (guessesOf(this.record).length > 0 || this.#isNotebookAskedFor.value);
  }

  /** On a phone it takes its room from the rows, which need that back for a reason about them. */
  get isNotebookInView(): boolean {
    const givesWay = !this.app.isWide.value && Boolean(this.nudge.card?.walk) && this.nudge.rows.length > 0;
    return this.isNotebookOpen && !givesWay;
  }

  get isNotebookBelow(): boolean {
    return this.isNotebookInView && !this.app.isWide.value && !this.hasEnded;
  }

  /** The notebook or a nudge's reason is under the board, and the rows make room. */
  get isCramped(): boolean {
    return this.isNotebookBelow || (Boolean(this.nudge.card?.walk) && !this.hasSide);
  }

  /** The notebook has a place beside the board. */
  get hasSide(): boolean {
    return this.app.isWide.value && this.#wantsNotebook;
  }

  get #wantsNotebook(): boolean {
    return this.config.hasNotebook && this.app.prefs.get(notebookKey(this.app));
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.game.close();
    this.nudge.close();
    this.coach.peek()?.close();
  }

  dismissIntro(): void {
    if (this.isNewcomer) this.app.prefs.set(KEYS.showsIntro.of(this.rules.kind), false);
  }

  toggleNotebook(): void {
    const opens = !this.isNotebookInView;
    if (!this.app.isWide.value && this.nudge.card?.walk) this.nudge.close();
    this.app.prefs.set(notebookKey(this.app), opens);
    this.#isNotebookAskedFor.value = true;
    const needsHelp = this.isNotebookBelow && !notesIn(this.record.notebook).length;
    this.entry.say(needsHelp ? notebookHelp() : "");
  }

  /** At the row that its sentence is about. */
  openCoach(): void {
    this.review?.open(0);
    this.isCoachOpen.value = true;
  }

  tapNotebook(square: Square): void {
    this.#note(square, tapped);
  }

  holdNotebook(square: Square): void {
    this.#note(square, held);
  }

  hint(): void {
    const { turns, pending } = this.record;
    if (pending.length) return this.entry.say(_("A hint has to wait for the last reply."));
    const code = hint(this.rules, turns, this.app.random);
    const why = { label: _("Why?"), take: () => this.explainedHint.value = code };
    this.game.change(hinting(turns.length, code));
    this.entry.replace(code, _("This fits every clue so far."), ...turns.length ? [why] : []);
    this.entry.focusAction.give();
    this.app.notices.announce(_("Hint: {code}", { code: codeWords(this.rules, code) }));
  }

  async giveUp(): Promise<void> {
    if (!this.config.givingUp) return;
    const { question, yes, cost } = this.config.givingUp;
    const asked = { question, yes, cost: sentences(cost(this.record), wordsOf(this.rules).willShow) };
    if (await this.app.notices.ask(asked)) this.game.change(resigning(this.app.clock.time()));
  }

  /** Until the first guess. A hint goes with the choices that it was given for. */
  choose(choices: Choices): void {
    if (!isAlteredBy(this.record, choices)) return;
    if (this.record.hint?.guess && this.record.hint.guess === this.entry.code) this.entry.set("");
    this.game.choose(choices);
    this.entry.say("");
  }

  async chooseDifficulty(difficulty: Difficulty): Promise<void> {
    const choice = this.config.difficulty;
    if (!await choice?.accept(this.record, difficulty)) return;
    this.choose({ difficulty });
    if (difficulty === "easy") this.entry.say(sentences(wordsOf(this.rules).easyDoes, choice?.easyNote));
  }

  #offer(code: string): void {
    const { game, entry } = this;
    const play = (hard = false) =>
      batch(() => {
        if (game.record.turns.length >= CAPTIONED_REPLIES) this.dismissIntro();
        withdrawInvitation(this.app.prefs);
        entry.reset();
        game.guess(code, hard);
      });
    this.nudge.close();
    this.config.judge.consider({ code, game, entry, play });
  }

  #takeBack(why: string, guess?: string): void {
    if (guess && this.entry.isEmpty) this.entry.set(guess);
    this.entry.refuse({ text: why });
  }

  #note(square: Square, change: (notebook: Notebook, square: Square) => Notebook): void {
    this.game.change((record) => ({ ...record, notebook: change(record.notebook, square) }));
    this.app.notices.announce(squareWords(this.rules, this.record.notebook, square));
  }

  /** A supposition's ghosts would hide the row. */
  #noteTyping(holes: Holes): void {
    if (this.nudge.card?.walk?.spot.supposed.length && this.nudge.card.walk.isByLine) this.nudge.close();
    this.#keepTypedRow(holes);
  }

  #keepTypedRow(holes: Holes): void {
    const { prefs } = this.app;
    const { id } = this.record;
    const setAside = this.entry.setAside.value;
    if (isEmpty(holes) || this.hasEnded) prefs.drop(KEYS.typedRow.of(id));
    else prefs.set(KEYS.typedRow.of(id), holes);
    if ((setAside.rows.length || setAside.filled) && !this.hasEnded) prefs.set(KEYS.setAside.of(id), setAside);
    else prefs.drop(KEYS.setAside.of(id));
  }

  /** Each new reply is read out, and ends a nudge. */
  #followReplies(): () => void {
    let known = this.record.turns.length;
    return effect(() => {
      const { length } = this.record.turns;
      if (length !== known) untracked(() => this.#announceReply());
      known = length;
    });
  }

  #announceReply(): void {
    const { record } = this;
    const last = record.turns.at(-1);
    this.nudge.forget();
    // A puzzle's only reply is to its answer, which the result tells of.
    if (!last || record.puzzle) return;
    if (!isOver(record)) this.app.notices.signal("reply");
    const left = isOver(record) ? "" : this.config.counter(record);
    this.app.notices.announce(guessNews(record.turns.length, clueWords(this.rules, last), left));
  }

  #markEnd(): void {
    const { app, record } = this;
    app.notices.signal(isWon(record) ? "win" : "loss");
    if (record.turns.length >= CAPTIONED_REPLIES) this.dismissIntro();
    askToPersist(app.prefs);
  }

  /** Another tab may have ended the game first, and otherwise, so there can be more than one ending. */
  #followEnding(): () => void {
    const ending = computed(() => this.hasEnded && `${this.record.status} ${guessesOf(this.record)}`);
    return ending.subscribe((hasEnded) => {
      this.coach.value?.close();
      this.coach.value = null;
      if (!hasEnded) return;
      this.nudge.close();
      this.#keepTypedRow([]);
      if (this.wasInPlay) this.#markEnd();
      if (!hasLostSecret(this.record)) this.coach.value = this.config.coach(this.record, this.wasInPlay);
    });
  }
}
