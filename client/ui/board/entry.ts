/** The row being typed, and the message under it. It needs no page: `Board` and `Keys` draw it. */

import { batch, computed, signal } from "@preact/signals";
import * as rows from "../../model/row.ts";
import type { Holes, Row, SetAside } from "../../model/row.ts";
import type { Pattern, Rules } from "../../model/types.ts";
import { Cue } from "../../platform/cue.ts";
import type { Notices } from "../../platform/notices.ts";
import { _, capital } from "../../platform/text.ts";
import type { Offer } from "../controls.tsx";
import { wordsOf } from "../words/by-kind.ts";
import { symbolName } from "../words/clues.ts";

export const DOUBLE_TAP = 700;

export interface EntryConfig {
  rules(): Rules;
  /** What each hole may hold. By default, as for a guess. */
  pattern?(): Pattern;
  /** The name of the button that submits the row. */
  action(): string;
  submit(code: string): unknown;
  notices: Pick<Notices, "announce" | "signal">;
  /** The keys are shown, but take nothing. */
  isResting?(): boolean;
  onChange?(holes: Holes): void;
  /** For Shift with a symbol's key. */
  onMark?(symbol: string): void;
  /** Takes the digits that are typed once the row is full. */
  onSurplusDigit?(digit: string): void;
  /** What to say when a symbol finds every hole taken. */
  fullMessage?(): string;
}

export interface Message {
  text: string;
  isRefusal?: boolean;
  /** The row, from 1, that is the reason. */
  row?: number;
  offers?: Offer[];
}

export class Entry {
  readonly message = signal<Message>({ text: "" });
  /** Undo brings these back, whatever has been said since. */
  readonly setAside = signal<SetAside>(rows.NOTHING_SET_ASIDE);
  readonly focus = new Cue();
  readonly focusAction = new Cue();
  readonly shake = new Cue();

  /** The row as it was last edited, for each kind of game, so that a change of rules loses none of it. */
  readonly #typed = signal<Record<string, Holes>>({});
  readonly #selected = signal<number | null>(null);
  readonly #row = computed((): Row => {
    const { kind, symbols } = this.rules;
    const { length } = this.#pattern.holes;
    const selected = this.#selected.value;
    const holes = rows.fitted(this.#typed.value[kind] ?? [], symbols, length);
    return { holes, selected: selected !== null && selected < length ? selected : null };
  });
  #submittedAt = -Infinity;

  constructor(readonly config: EntryConfig) {}

  get rules(): Rules {
    return this.config.rules();
  }

  get row(): Row {
    return this.#row.value;
  }

  get holes(): Holes {
    return this.row.holes;
  }

  get code(): string | null {
    return rows.codeIn(this.holes);
  }

  get isEmpty(): boolean {
    return rows.isEmpty(this.holes);
  }

  get isFull(): boolean {
    return rows.targetOf(this.row) < 0;
  }

  get isResting(): boolean {
    return this.config.isResting?.() ?? false;
  }

  get #pattern(): Pattern {
    return this.config.pattern?.() ?? this.rules.guesses;
  }

  describe(hole: number): string {
    const { rules } = this;
    const symbol = this.holes[hole];
    const content = symbol === null ? _("empty") : symbolName(rules, symbol);
    return _("Place {place}: {content}", { place: hole % rules.pegs + 1, content });
  }

  /** "" empties the holes. */
  set(code: ArrayLike<string | null>): void {
    this.#change({ holes: Array.from(code), selected: null });
  }

  /** Like `set`, but with no way back: the row has been played, or is for something else now. */
  reset(code: ArrayLike<string | null> = ""): void {
    batch(() => {
      this.setAside.value = rows.NOTHING_SET_ASIDE;
      this.set(code);
    });
  }

  /** Fill the row, with a way back to what was in it. */
  replace(code: string, why: string, ...offers: Offer[]): void {
    batch(() => {
      this.setAside.value = rows.withSetAside(this.setAside.value, this.#typed.value[this.rules.kind] ?? [], code);
      this.set(code);
      this.say(why, ...offers);
    });
  }

  /** What can be pressed under the board. A message's own Undo is about something later, so it comes first. */
  get offers(): Offer[] {
    const { offers = [] } = this.message.value;
    const undo = { label: _("Undo"), take: () => this.#bringBack() };
    const hasOwnUndo = offers.some(({ label }) => label === undo.label);
    return this.setAside.value.rows.length && !hasOwnUndo ? [undo, ...offers] : offers;
  }

  #bringBack(): void {
    const own = this.setAside.value.rows;
    batch(() => {
      this.setAside.value = { rows: own.slice(0, -1), filled: null };
      this.set(own.at(-1) ?? "");
    });
    this.focus.give();
  }

  copy(guess: string): void {
    if (this.isResting) return;
    if (this.isEmpty) this.replace(guess, _("Copied. Tap a place to change it."));
    else this.say(_("Clear your row first, then tap an earlier one to copy it."));
  }

  place(symbol: string): void {
    if (this.isFull) this.#sayFull();
    else this.#edit(rows.placed(this.row, symbol), rows.targetOf(this.row));
  }

  /** A typed digit that is no symbol here, or has no hole to go in. */
  placeStray(digit: string): void {
    if (!this.isFull) this.refuse({ text: wordsOf(this.rules).noSuchKey(digit, this.rules.colours.length) });
    else if (this.config.onSurplusDigit) this.config.onSurplusDigit(digit);
    else this.#sayFull();
  }

  erase(): void {
    const next = rows.erased(this.row);
    const hole = next.holes.findIndex((symbol, hole) => symbol !== this.holes[hole]);
    if (hole < 0) this.#selected.value = next.selected;
    else this.#edit(next, hole);
  }

  select(hole: number): void {
    this.#selected.value = rows.toggled(this.row, hole).selected;
  }

  move(step: 1 | -1): void {
    this.#selected.value = rows.moved(this.row, step).selected;
  }

  turn(step: 1 | -1): void {
    const next = rows.turned(this.row, this.rules.symbols, step);
    this.#edit(next, rows.targetOf(next));
  }

  submit(): void {
    const { code, holes, rules } = this;
    if (this.isEmpty && performance.now() - this.#submittedAt < DOUBLE_TAP) return;
    if (code === null) return this.refuse({ text: wordsOf(rules).short(holes.filter((symbol) => !symbol).length) });
    const fault = this.#fault();
    if (fault) return this.refuse({ text: fault });
    this.#submittedAt = performance.now();
    this.config.submit(code);
  }

  say(text: string, ...offers: Offer[]): void {
    this.message.value = { text, offers };
  }

  refuse(message: Message): void {
    this.message.value = { ...message, isRefusal: true };
    this.shake.give();
    this.config.notices.signal("refusal");
  }

  #sayFull(): void {
    const action = this.config.action();
    this.say(
      this.config.fullMessage?.() ?? _("The row is full. Press {action}, or tap a place to change it.", { action }),
    );
  }

  #fault(): string {
    const fault = rows.faultInRow(this.holes, this.#pattern);
    if (!fault) return "";
    const symbol = symbolName(this.rules, fault.symbol);
    if (fault.kind === "repeated") return wordsOf(this.rules).repeated(capital(symbol));
    return _("These rules allow no {symbol} in place {place}.", { symbol, place: fault.place });
  }

  #edit(next: Row, hole: number): void {
    this.#change(next);
    this.config.notices.announce(this.describe(hole));
    this.config.notices.signal("peg");
  }

  #change({ holes, selected }: Row): void {
    batch(() => {
      this.#typed.value = { ...this.#typed.value, [this.rules.kind]: holes };
      this.#selected.value = selected;
      const fault = this.#fault();
      this.message.value = { text: fault, isRefusal: Boolean(fault) };
    });
    this.config.onChange?.(this.holes);
  }
}
