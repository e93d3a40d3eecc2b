/** A nudge teaches the next step by stages: where to look, what follows, and why. */

import { signal } from "@preact/signals";
import { rulesOf } from "../../model/facts.ts";
import { hinting } from "../../model/moves.ts";
import { addsNotes, emptyNotebook, hasStep, withStep, type WrongNote, wrongNote } from "../../model/notebook.ts";
import type { Rules, Step } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Cue } from "../../platform/cue.ts";
import { Job } from "../../platform/job.ts";
import { _, listed, ngettext } from "../../platform/text.ts";
import type { Entry } from "../../ui/board/entry.ts";
import type { Offer } from "../../ui/controls.tsx";
import { noteWords, symbolName } from "../../ui/words/clues.ts";
import { type Reasoning, reasoningOf } from "../review/solution.ts";
import type { Game } from "./game.ts";

export interface Card {
  title?: string;
  text: string;
  /** The rows to light, from 1, and in them the pegs that the facts are about. */
  lit?: Pick<Step, "rows" | "facts">;
  offers?: Offer[];
}

function whereToLook(rules: Rules, { rows, facts: [fact] }: Step): string {
  if (rows.length) return ngettext("Look at row {rows}.", "Look at rows {rows}.", rows.length, { rows: listed(rows) });
  if ("hole" in fact) {
    return _("Look at what you know of place {place}, and of where things can still go.", { place: fact.hole + 1 });
  }
  return _("Look at what you know already. Is there room for {symbol}?", { symbol: symbolName(rules, fact.symbol) });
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
  /** The conclusions already given in this position. */
  readonly #told = new Set<string>();

  constructor(private readonly app: App, private readonly game: Game, private readonly entry: Entry) {}

  get card(): Card | null {
    const trouble = this.#job.refusal.value?.message || this.#job.wait.value;
    return trouble ? { text: trouble } : this.#card.value;
  }

  async ask(): Promise<void> {
    const { record } = this.game;
    if (record.pending.length) return this.entry.say(_("A hint has to wait for the last reply."));
    if (!record.turns.length) return this.#show({ text: _("Nothing is known yet, so any guess is a good start.") });
    const unreachable = _("A nudge needs a connection. It will come by itself.");
    const reasoning = await this.#job.start((waiting) => reasoningOf(this.app, record, waiting), unreachable);
    if (!reasoning) return;
    this.game.change(hinting(record.turns.length, null));
    this.#show(this.#firstCard(reasoning));
  }

  close(): void {
    this.#job.drop();
    this.#card.value = null;
  }

  /** The rows have changed. */
  forget(): void {
    this.#told.clear();
    this.close();
  }

  #show(card: Card): void {
    this.#card.value = card;
    this.entry.say("");
  }

  #firstCard({ steps, notebook: certain, note }: Reasoning): Card {
    const { record } = this.game;
    const rules = rulesOf(record);
    const wrong = wrongNote(rules, record.notebook, certain ?? emptyNotebook(), steps);
    if (wrong) {
      const { proof } = wrong;
      return { text: wrongNoteWords(rules, wrong), lit: proof, offers: proof && [this.#why(proof)] };
    }
    const isNews = (step: Step) =>
      step.technique !== "no-room" && !this.#told.has(step.conclusion) && !hasStep(rules, record.notebook, step);
    const step = steps.find(isNews);
    if (step) {
      const follow = { label: _("What follows?"), take: () => this.#giveFact(step) };
      return { text: whereToLook(rules, step), lit: { rows: step.rows, facts: [] }, offers: [follow] };
    }
    if (note) return { text: note };
    if (record.turns.at(-1)?.after === 1) return { text: _("You have all that you need: only one code fits.") };
    return { text: _("Nothing more is certain yet. It is time for another guess.") };
  }

  #giveFact(step: Step): void {
    this.#told.add(step.conclusion);
    this.#show({ text: step.conclusion, lit: step, offers: [this.#why(step), ...this.#markIt(step)] });
  }

  #why(step: Step): Offer {
    const take = () => this.#show({ title: step.title, text: step.text, lit: step, offers: this.#markIt(step) });
    return { label: _("Why?"), take };
  }

  /** None, if it would add nothing. */
  #markIt(step: Step): Offer[] {
    const take = () => {
      this.game.change((record) => ({ ...record, notebook: withStep(record.notebook, step) }));
      this.close();
      this.entry.say(_("It is in your notebook."));
      this.focusTool.give();
    };
    return addsNotes(this.game.record.notebook, step) ? [{ label: _("Mark it"), take }] : [];
  }
}
