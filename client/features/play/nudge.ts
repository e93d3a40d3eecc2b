/** A nudge teaches the next step: where to look, and then what follows and why. After the last, what to try. */

import { signal } from "@preact/signals";
import { rulesOf } from "../../model/facts.ts";
import { hinting } from "../../model/moves.ts";
import { nextStep } from "../../model/next-step.ts";
import { addsNotes, emptyNotebook, withStep, type WrongNote, wrongNote } from "../../model/notebook.ts";
import type { Advice, Rules, Step } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Cue } from "../../platform/cue.ts";
import { Job } from "../../platform/job.ts";
import { _, listed, ngettext } from "../../platform/text.ts";
import type { Entry } from "../../ui/board/entry.ts";
import type { Offer } from "../../ui/controls.tsx";
import { NO_SPOT, type Spot, Walk } from "../../ui/reasons/walk.ts";
import { noteWords, symbolName } from "../../ui/words/clues.ts";
import { type Reasoning, reasoningOf } from "../review/solution.ts";
import type { Game } from "./game.ts";

/** Where another guess can find out more, a long supposition is not worth its one mark. */
const HARDEST_WORTH_A_MARK = 4;

/** It has a `text`, or a reason to `walk`. */
export interface Card {
  text?: string;
  rows?: number[];
  walk?: Walk;
  offer?: Offer;
  /** What the next press of Nudge does, if not to go on to another step. */
  goOn?: () => void;
}

function whereToLook(rules: Rules, { rows, lines, facts: [fact] }: Step): string {
  if (rows.length) return ngettext("Look at row {rows}.", "Look at rows {rows}.", rows.length, { rows: listed(rows) });
  const named = lines[0].parts.find((part) => typeof part !== "string");
  if ("hole" in fact && named) {
    return _("Look at where {symbol} can still go.", { symbol: symbolName(rules, named.symbol) });
  }
  if ("hole" in fact) return _("Look at what is still possible in place {place}.", { place: fact.hole + 1 });
  return _("Look at what you have so far. Is there room for {symbol}?", { symbol: symbolName(rules, fact.symbol) });
}

function wrongNoteWords(rules: Rules, { symbol, place, note }: WrongNote): string {
  const values = { symbol: symbolName(rules, symbol), place: place ?? 0, mark: noteWords(note) };
  return place
    ? _("Your notebook has {symbol} in place {place} as “{mark}”, but the rows say otherwise.", values)
    : _("Your notebook has {symbol} as “{mark}”, but the rows say otherwise.", values);
}

export class Nudge {
  readonly focusTool = new Cue();
  readonly #job = new Job<Reasoning>();
  readonly #card = signal<Card | null>(null);
  /** All three are of this position. The steps that have been told are by their places. */
  #reasoning: Reasoning | null = null;
  readonly #told = new Set<number>();
  readonly #pointedOut = new Set<string>();

  constructor(private readonly app: App, private readonly game: Game, private readonly entry: Entry) {}

  get card(): Card | null {
    const trouble = this.#job.refusal.value?.message || this.#job.wait.value;
    return trouble ? { text: trouble } : this.#card.value;
  }

  get isThinking(): boolean {
    return this.#job.isRunning.value;
  }

  /** All that the card names, from 1. */
  get rows(): number[] {
    return this.card?.walk?.rows ?? this.card?.rows ?? [];
  }

  get spot(): Spot {
    return this.card?.walk?.spot ?? { ...NO_SPOT, rows: this.rows };
  }

  /** Each press moves on. */
  async ask(): Promise<void> {
    const { record } = this.game;
    const { goOn, walk } = this.#card.value ?? {};
    if (this.isThinking) return;
    if (walk?.hasMoreLines) return walk.nextLine();
    if (goOn) return goOn();
    if (record.pending.length) return this.entry.say(_("A hint has to wait for the last reply."));
    if (!record.turns.length) return this.#showLast({ text: _("Nothing is known yet, so any guess is a good start.") });
    const unreachable = _("A nudge needs a connection. It will come by itself.");
    this.#reasoning ??= await this.#job.start((waiting) => reasoningOf(this.app, record, waiting), unreachable) ?? null;
    if (!this.#reasoning) return;
    this.game.change(hinting(record.turns.length, null));
    this.#showNext(this.#reasoning);
  }

  close(): void {
    this.#job.drop();
    this.#card.value = null;
  }

  /** The rows have changed. */
  forget(): void {
    this.#reasoning = null;
    this.#startAgain();
  }

  #startAgain(): void {
    this.#told.clear();
    this.#pointedOut.clear();
    this.close();
  }

  #show(card: Card): void {
    this.#card.value = card;
    this.entry.say("");
  }

  #showLast(card: Card): void {
    this.#show({ ...card, goOn: () => this.#startAgain() });
  }

  #showNext({ steps, notebook: certain, note, advice }: Reasoning): void {
    const { record } = this.game;
    const rules = rulesOf(record);
    const wrong = wrongNote(rules, record.notebook, certain ?? emptyNotebook(), steps);
    const complaint = wrong ? wrongNoteWords(rules, wrong) : "";
    const place = nextStep(rules, record.notebook, steps, this.#told, advice ? HARDEST_WORTH_A_MARK : Infinity);
    if (wrong && !this.#pointedOut.has(complaint)) this.#pointOut(complaint, wrong.proof);
    else if (place !== null) this.#introduce(steps, place);
    else if (advice) this.#advise(advice);
    else if (note) this.#showLast({ text: note });
    else if (record.turns.at(-1)?.after === 1) {
      this.#showLast({ text: _("You have all that you need: only one code fits.") });
    } else this.#showLast({ text: _("Nothing more is certain yet. It is time for another guess.") });
  }

  #pointOut(text: string, proof?: Step): void {
    this.#pointedOut.add(text);
    const goOn = proof && (() => this.#explain(proof));
    this.#show({ text, rows: proof?.rows, goOn, offer: goOn && { label: _("Why?"), take: goOn } });
  }

  #introduce(steps: Step[], place: number): void {
    const step = steps[place];
    const goOn = () => {
      this.#told.add(place);
      this.#explain(step);
      this.focusTool.give();
    };
    // Once a player has seen a technique in this position, looking for it again teaches nothing.
    const isFamiliar = [...this.#told].some((told) => steps[told].technique === step.technique);
    if (isFamiliar || !addsNotes(this.game.record.notebook, step)) return goOn();
    const text = whereToLook(rulesOf(this.game.record), step);
    this.#show({ text, rows: step.rows, goOn, offer: { label: _("What follows?"), take: goOn } });
  }

  #explain(step: Step): void {
    const isToMark = addsNotes(this.game.record.notebook, step);
    const offer = isToMark
      ? { label: _("Mark it"), take: () => this.#mark(step) }
      : { label: _("Next"), take: () => this.ask() };
    this.#show({ walk: new Walk([step]), offer });
  }

  #mark(step: Step): void {
    this.game.change((record) => ({ ...record, notebook: withStep(record.notebook, step) }));
    this.#leave(_("It is in your notebook."));
  }

  #advise({ lines, guess }: Advice): void {
    const take = () => {
      this.#leave("");
      this.entry.replace(guess, _("This fits every clue so far."));
    };
    const walk = new Walk([{ lines, conclusion_parts: [_("What to try")], facts: [] }]);
    this.#showLast({ walk, offer: { label: _("Use this"), take } });
  }

  #leave(message: string): void {
    this.close();
    this.entry.say(message);
    this.focusTool.give();
  }
}
