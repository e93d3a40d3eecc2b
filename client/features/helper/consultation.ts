/** What the coach says of the helper's rows: advice at once, then the reasoning or, for a found code, the review. */

import { computed, signal } from "@preact/signals";
import type { Sheet } from "../../model/helper-sheet.ts";
import type { Explanation, Rules, Suggestion, Suspect } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { _, listed, ngettext, sentences } from "../../platform/text.ts";
import { NO_SPOT, type Spot, Walk } from "../../ui/reasons/walk.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { codeWords } from "../../ui/words/clues.ts";
import { GameReview } from "../review/review.ts";
import { walkThrough } from "../review/solution.ts";

/** With a revealed code, they are certain. */
export function suspectsIn({ mistakes, suspects }: Suggestion): Suspect[] {
  return mistakes ?? suspects;
}

export function headlineOf(rules: Rules, advice: Suggestion): { title: string; detail?: string } {
  const rows = suspectsIn(advice).map(({ row }) => row);
  if (advice.mistakes && !rows.length) return { title: _("Every row was scored correctly.") };
  if (advice.mistakes) {
    const values = { rows: listed(rows) };
    return { title: ngettext("Row {rows} got a wrong reply.", "Rows {rows} got wrong replies.", rows.length, values) };
  }
  if (!advice.candidates) {
    const detail = rows.length
      ? _("Row {rows} could be the mistake.", { rows: listed(rows, "disjunction") })
      : _("No single reply explains it.");
    return { title: _("Nothing fits all these rows."), detail };
  }
  if (!advice.solved) return { title: wordsOf(rules).left(advice.candidates) };
  return { title: ngettext("Solved in {count} guess!", "Solved in {count} guesses!", advice.turns.length) };
}

/** Whether it has a guess to play. */
export function goesOn(advice: Suggestion): boolean {
  return advice.candidates > 0 && !advice.solved && !advice.mistakes;
}

/** Its first line names the rows. */
function clashWalk(clash?: Explanation["clash"]): Walk | null {
  if (!clash) return null;
  const [first, ...lines] = clash.lines;
  return new Walk([{ conclusion_parts: first.parts, lines, facts: [] }]);
}

export class Consultation {
  readonly advice = new Job<Suggestion>();
  readonly reasoning = new Job<Explanation>();
  readonly review = signal<GameReview | null>(null);
  readonly steps = computed(() => walkThrough(this.reasoning.result.value?.steps));
  readonly clash = computed(() => clashWalk(this.reasoning.result.value?.clash));

  constructor(private readonly app: App) {}

  get spot(): Spot {
    return this.steps.value?.spot ?? this.clash.value?.spot ?? NO_SPOT;
  }

  async start(rules: Rules, { rows: turns, secret }: Sheet): Promise<void> {
    const { api } = this.app;
    this.reasoning.drop();
    this.review.value?.close();
    this.review.value = null;
    const advice = await this.advice.start((waiting) =>
      api.request("suggest", { rules: rules.name, turns, secret }, waiting)
    );
    if (!advice) return;
    this.#announce(rules, advice);
    const code = secret ?? (advice.solved ? advice.guess : null);
    if (!turns.length || advice.mistakes?.length) return;
    if (code) {
      this.review.value = new GameReview(this.app, rules, { secret: code, turns: advice.turns });
    } else {
      const body = { rules: rules.name, turns, colours: rules.colours.length ? rules.colours : null };
      this.reasoning.start((waiting) => api.request("explain", body, waiting));
    }
  }

  #announce(rules: Rules, advice: Suggestion): void {
    const { title, detail } = headlineOf(rules, advice);
    const next = () => _("{left}. Try {guess}.", { left: title, guess: codeWords(rules, advice.guess ?? "") });
    this.app.notices.announce(goesOn(advice) ? next() : sentences(title, detail));
  }
}
