/** One duel on the board, from the first guess to the reviews. It is the same whoever plays the other side. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Duel, hasCracked, other, type Pair, type Side, SIDES, turnOf } from "../../model/duel.ts";
import { duelOf, type DuelRecord, gameOfSide, guessingAt, noting, outcomeOf } from "../../model/duel-records.ts";
import { rulesOf } from "../../model/facts.ts";
import { held, type Notebook, notesIn, type Square, tapped } from "../../model/notebook.ts";
import { type GameRecord, guessesOf, isOver, isShared } from "../../model/records.ts";
import { type Holes, isEmpty } from "../../model/row.ts";
import type { Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { askToPersist } from "../../platform/persistence.ts";
import { _, sentences } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { Entry } from "../../ui/board/entry.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { clueWords, guessNews, squareWords } from "../../ui/words/clues.ts";
import { changedElsewhereWords, sideNames } from "../../ui/words/games.ts";
import { CheckingJudge } from "../play/judges.ts";
import { KeptRecord } from "../play/kept-record.ts";
import { notebookHelp, notebookKey } from "../play/notebook.ts";
import { oweSummary } from "../shell/summaries.ts";
import { DuelReviews } from "./reviews.ts";

function stillWaitsWords(): string {
  return _("Your last guess still waits for its turn.");
}

export class DuelTable {
  readonly kept: KeptRecord;
  readonly entry: Entry;
  readonly rules: Rules;
  readonly names: Pair<string>;
  /** Two people take turns at this device, so neither secret may show. */
  readonly isShared: boolean;
  readonly wasInPlay: boolean;
  readonly reviews = signal<DuelReviews | null>(null);
  readonly isReviewOpen = signal(false);

  readonly #duel = computed(() => duelOf(this.whole));
  readonly #stops: (() => void)[];

  constructor(readonly app: App, record: DuelRecord, private readonly resignFor: (side: Side) => unknown) {
    this.kept = new KeptRecord(app, record);
    this.rules = rulesOf(record);
    this.names = sideNames(record);
    this.isShared = isShared(record);
    this.wasInPlay = !isOver(record);
    const judge = new CheckingJudge(app, false, false);
    this.entry = new Entry({
      rules: () => this.rules,
      action: () => _("Guess"),
      notices: app.notices,
      isResting: () => !this.takesGuesses,
      fullMessage: () => _("The row is full."),
      submit: (code) => {
        if (this.record.pending.length) {
          return this.entry.refuse({ text: stillWaitsWords() });
        }
        const game = { record: this.record, change: this.kept.change };
        judge.consider({ code, game, entry: this.entry, play: () => this.#guess(code) });
      },
      onMark: (symbol) => this.tapNotebook({ symbol }),
      onChange: (holes) => this.#keepTypedRow(holes),
    });
    this.entry.set(app.prefs.get(KEYS.typedRow.of(record.id)));
    this.#stops = [...SIDES.map((side) => this.#followReplies(side)), this.#followEnding()];
  }

  /** Both sides' games. */
  get whole(): DuelRecord {
    return this.kept.record as DuelRecord;
  }

  get duel(): Duel {
    return this.#duel.value;
  }

  /** The one that has the keys and the notebook. */
  get side(): Side {
    return this.isShared ? turnOf(this.duel) ?? 0 : 0;
  }

  /** That side's game. */
  get record(): GameRecord {
    return gameOfSide(this.whole, this.side);
  }

  get hasEnded(): boolean {
    return isOver(this.whole);
  }

  /** Not once it is certain that the side has no further turn. */
  get takesGuesses(): boolean {
    const { duel, side, record } = this;
    const used = guessesOf(record).length;
    const allowed = hasCracked(duel, other(side)) ? duel.turns[other(side)].length : this.rules.max_guesses;
    return !this.hasEnded && !hasCracked(duel, side) && used !== allowed;
  }

  /** From 1. */
  get round(): number {
    const played = this.duel.turns.map(({ length }) => length);
    return this.hasEnded ? Math.max(...played, 1) : Math.min(...played) + 1;
  }

  get isNotebookInView(): boolean {
    return this.app.prefs.get(notebookKey(this.app));
  }

  /** "" while the counter is off. */
  leftWords(side: Side): string {
    return this.app.prefs.get(KEYS.counter) ? wordsOf(this.rules).left(this.codesLeft(side)) : "";
  }

  codesLeft(side: Side): number {
    return this.duel.turns[side].at(-1)?.after ?? this.rules.codes;
  }

  toggleNotebook(): void {
    const opens = !this.isNotebookInView;
    this.app.prefs.set(notebookKey(this.app), opens);
    this.entry.say(opens && !this.app.isWide.value && !notesIn(this.record.notebook).length ? notebookHelp() : "");
  }

  tapNotebook(square: Square): void {
    this.#note(square, tapped);
  }

  holdNotebook(square: Square): void {
    this.#note(square, held);
  }

  async resign(): Promise<void> {
    const { side } = this;
    const cost = this.isShared ? _("Player {player} wins!", { player: other(side) + 1 }) : _("It counts as a loss.");
    if (await this.app.notices.ask({ question: _("Resign this game?"), cost, yes: _("Resign") })) this.resignFor(side);
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.kept.close();
    this.reviews.peek()?.close();
  }

  async #guess(code: string): Promise<void> {
    const { side, entry } = this;
    const row = this.duel.turns[side].length;
    await batch(() => {
      entry.reset();
      return this.kept.change(guessingAt(row, side, code, this.app.clock.time()));
    });
    if (this.hasEnded || guessesOf(gameOfSide(this.whole, side))[row] === code) return;
    if (entry.isEmpty) entry.set(code);
    entry.refuse({ text: changedElsewhereWords() });
  }

  #note(square: Square, change: (notebook: Notebook, square: Square) => Notebook): void {
    this.kept.change(noting(this.side, (notebook) => change(notebook, square)));
    this.app.notices.announce(squareWords(this.rules, this.record.notebook, square));
  }

  #keepTypedRow(holes: Holes): void {
    const key = KEYS.typedRow.of(this.whole.id);
    if (isEmpty(holes) || this.hasEnded) this.app.prefs.drop(key);
    else this.app.prefs.set(key, holes);
  }

  #followReplies(side: Side): () => void {
    let known = this.duel.turns[side].length;
    return effect(() => {
      const { length } = this.duel.turns[side];
      if (length > known) untracked(() => this.#announceReply(side));
      known = length;
    });
  }

  #announceReply(side: Side): void {
    const { app: { notices }, duel, hasEnded, isShared } = this;
    const { length: number } = duel.turns[side];
    const clue = clueWords(this.rules, duel.turns[side][number - 1]);
    const news = side === 0 && !isShared
      ? guessNews(number, clue, hasEnded ? "" : this.leftWords(side))
      : _("{name}: guess {number}, {clue}.", { name: this.names[side], number, clue });
    const isLastChance = !hasEnded && hasCracked(duel, side) && (isShared || side === 1);
    const warning = isLastChance ? _("One last guess, to draw.") : "";
    if (warning || this.entry.message.value.text === stillWaitsWords()) this.entry.say(warning);
    if (!hasEnded) notices.signal("reply");
    notices.announceAlso(sentences(news, warning));
  }

  /** Another tab may have ended the duel first, and otherwise, so there can be more than one ending. */
  #followEnding(): () => void {
    const ending = computed(() => this.hasEnded && JSON.stringify([this.duel.turns, this.duel.resigned]));
    return ending.subscribe((hasEnded) => {
      const { app, whole } = this;
      this.reviews.value?.close();
      this.reviews.value = null;
      if (!hasEnded) return;
      this.#keepTypedRow([]);
      if (this.wasInPlay) {
        app.notices.signal(outcomeOf(whole) === "lost" && !this.isShared ? "loss" : "win");
        askToPersist(app.prefs);
        if (whole.turns.length) oweSummary(app, whole);
      }
      this.reviews.value = new DuelReviews(app, whole);
    });
  }
}
