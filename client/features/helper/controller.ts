/** The board helper, for a game played on a real board. Tabs share its sheet. */

import { computed, signal } from "@preact/signals";
import { facts } from "../../model/facts.ts";
import { blankSheet, recoloured, replyOf, rulesOfSheet, type Sheet, switchedTo } from "../../model/helper-sheet.ts";
import { allows } from "../../model/scoring.ts";
import type { Clue, Mark, Reply, Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { _, capital, ngettext, sentences } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { Entry } from "../../ui/board/entry.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { UnsentRow } from "../setup/unsent-row.ts";
import { Consultation } from "./consultation.ts";
import { Paste } from "./paste.ts";

/** What the entry is for: a new row, the revealed code, or this row, from 1. */
type Purpose = "new" | "secret" | number;

const MARK_ROUND: Mark[] = ["gray", "yellow", "green"];
const NO_PINS = { black: 0, white: 0 };

export class HelperPage {
  readonly entry: Entry;
  readonly purpose = signal<Purpose>("new");
  /** The reply that is being entered with the row. */
  readonly reply = signal<Reply>(NO_PINS);
  readonly consultation: Consultation;
  readonly paste: Paste;
  readonly isSetupOpen = signal(false);
  /** Each takes a phone's whole screen. */
  readonly showsReasons = signal(false);
  readonly showsReview = signal(false);

  readonly #sheet = computed(() => this.app.prefs.get(KEYS.helperSheet) ?? blankSheet());
  readonly #rules = computed(() => rulesOfSheet(this.sheet));
  readonly #unsentSecret: UnsentRow;
  #countsTyped = 0;

  constructor(readonly app: App) {
    this.consultation = new Consultation(app);
    this.#unsentSecret = new UnsentRow(app.navigation, "secret");
    this.paste = new Paste(app, () => this.rules, (rules, rows, report) => this.#takePasted(rules, rows, report));
    this.entry = new Entry({
      rules: () => this.rules,
      pattern: () => this.purpose.value === "secret" ? this.rules.secrets : this.rules.guesses,
      action: () => this.#action(),
      notices: app.notices,
      submit: (code) => this.#submit(code),
      onChange: (holes) => {
        this.#keepNewRow();
        this.#unsentSecret.keep(this.purpose.value === "secret" ? holes : []);
      },
      onSurplusDigit: (digit) => this.#typeCount(Number(digit)),
    });
  }

  get sheet(): Sheet {
    return this.#sheet.value;
  }

  get rules(): Rules {
    return this.#rules.value;
  }

  get takesRows(): boolean {
    return this.purpose.value !== "new" || this.sheet.rows.at(-1)?.black !== this.rules.pegs;
  }

  get isBlank(): boolean {
    const { black, white } = this.reply.value;
    return !this.sheet.rows.length && this.entry.isEmpty && black + white === 0;
  }

  start(): void {
    const secret = this.#unsentSecret.kept();
    this.#sheet.subscribe((sheet) => {
      this.aimAt("new");
      this.showsReview.value = false;
      this.consultation.start(this.rules, sheet);
    });
    if (!secret.length) return;
    this.aimAt("secret");
    this.entry.set(secret);
  }

  /** The new row as typed so far waits while the entry is used for something else. */
  aimAt(purpose: Purpose): void {
    const { holes, ...reply } = this.#rowFor(purpose);
    const takesMarks = purpose === "new" ? this.app.prefs.get(KEYS.helperTakesMarks) : Boolean(reply.marks);
    this.purpose.value = purpose;
    this.reply.value = this.#inForm(reply, takesMarks);
    this.#countsTyped = 0;
    this.entry.reset(holes);
    if (purpose === "new") return;
    if (purpose === "secret") this.entry.say(wordsOf(this.rules).enterRevealed);
    this.entry.focus.give();
  }

  setCount(side: keyof typeof NO_PINS, count: number): void {
    this.reply.value = { ...this.reply.value, [side]: count };
    this.#keepNewRow();
  }

  /** Between two counts, and a mark for each place. */
  toggleMarks(): void {
    const takesMarks = !this.reply.value.marks;
    if (this.purpose.value === "new") this.app.prefs.set(KEYS.helperTakesMarks, takesMarks);
    this.reply.value = this.#inForm(this.reply.value, takesMarks);
    this.#keepNewRow();
    this.entry.say(takesMarks ? _("Tap each one below until its mark is right.") : "");
  }

  turnMark(hole: number): void {
    const mark = this.reply.value.marks?.[hole] ?? "gray";
    this.#setMark(hole, MARK_ROUND[(MARK_ROUND.indexOf(mark) + 1) % MARK_ROUND.length]);
  }

  use(guess: string): void {
    this.showsReasons.value = false;
    if (this.purpose.value !== "new") this.aimAt("new");
    this.entry.replace(guess, _("Play it, then set the reply that it got."));
    this.entry.focusAction.give();
  }

  correct(row: number, reply: Reply): void {
    this.#putRow(row, { guess: this.sheet.rows[row - 1].guess, ...reply });
  }

  remove(row: number): void {
    this.#keep({ rows: this.sheet.rows.toSpliced(row - 1, 1) }, _("Row {row} is removed.", { row }));
    this.entry.focus.give();
  }

  forgetSecret(): void {
    this.#keep({ secret: null });
  }

  clear(): void {
    const { sheet, app: { prefs } } = this;
    const typed = this.#rowFor("new");
    const undo = () => {
      prefs.set(this.#newRowKey, typed);
      this.#keep(sheet);
    };
    prefs.drop(this.#newRowKey);
    this.#keep({ rows: [], secret: null });
    this.entry.say(_("The board is cleared."), { label: _("Undo"), take: undo });
  }

  changeKind(kind: string): void {
    this.#keep(switchedTo(this.sheet, kind));
  }

  async changeRules(rules: Rules): Promise<void> {
    const { rows } = this.sheet;
    if (rows.every(({ guess }) => allows(rules.guesses, guess))) return this.#keep({ rules: rules.name, secret: null });
    const isWanted = await this.app.notices.ask({
      question: _("Change the rules?"),
      cost: ngettext(
        "This clears the {count} row on the board.",
        "This clears the {count} rows on the board.",
        rows.length,
      ),
      yes: _("Clear rows"),
    });
    if (isWanted) this.#keep({ rules: rules.name, rows: [], secret: null });
  }

  async changeColours(colours: string[]): Promise<void> {
    const { sheet, changed, move } = recoloured(this.sheet, colours);
    const nameOf = (colour: string) => facts.paints[colour].name;
    const costs = changed.map(({ from, to }) =>
      capital(_("{from} becomes {to}.", { from: nameOf(from), to: nameOf(to) }))
    );
    const asked = {
      question: _("Change the pegs in your rows too?"),
      cost: sentences(...costs),
      yes: _("Change them"),
    };
    if (changed.length && !await this.app.notices.ask(asked)) return;
    const typed = this.#rowFor("new");
    this.app.prefs.set(this.#newRowKey, { ...typed, holes: typed.holes.map((symbol) => symbol && move(symbol)) });
    this.#keep(sheet);
  }

  get #newRowKey() {
    return KEYS.helperRow.of(this.rules.kind);
  }

  #action(): string {
    const purpose = this.purpose.value;
    if (purpose === "secret") return _("Check rows");
    return purpose === "new" ? _("Add row") : _("Save row {row}", { row: purpose });
  }

  #rowFor(purpose: Purpose): ReturnType<typeof KEYS.helperRow.of>["initial"] {
    if (purpose === "new") return this.app.prefs.get(this.#newRowKey);
    if (purpose === "secret") return { holes: [], ...NO_PINS };
    const { guess, ...reply } = this.sheet.rows[purpose - 1];
    return { holes: [...guess], ...reply };
  }

  #inForm({ black, white, marks }: Reply, takesMarks: boolean): Reply {
    const { pegs } = this.rules;
    return takesMarks ? replyOf(marks?.length === pegs ? marks : Array(pegs).fill("gray")) : { black, white };
  }

  #setMark(hole: number, mark: Mark): void {
    this.reply.value = replyOf(this.reply.value.marks?.with(hole, mark) ?? []);
    this.#keepNewRow();
  }

  #keepNewRow(): void {
    if (this.purpose.value !== "new") return;
    const row = { holes: this.entry.holes, ...this.reply.value };
    if (this.entry.isEmpty && row.black + row.white === 0) this.app.prefs.drop(this.#newRowKey);
    else this.app.prefs.set(this.#newRowKey, row);
  }

  /** Digits typed after a full row give the black count, then the white; or for each place 0, 1 or 2, from gray to green. */
  #typeCount(count: number): void {
    const { pegs } = this.rules;
    const hasMarks = Boolean(this.reply.value.marks);
    if (hasMarks && MARK_ROUND[count]) this.#setMark(this.#countsTyped++ % pegs, MARK_ROUND[count]);
    if (!hasMarks && count <= pegs) this.setCount(this.#countsTyped++ % 2 ? "white" : "black", count);
  }

  /** What is `told` can then be undone. */
  #keep(changes: Partial<Sheet>, told?: string): void {
    const before = this.sheet;
    this.app.store.keep(KEYS.helperSheet, { ...before, ...changes });
    if (told) this.entry.say(told, { label: _("Undo"), take: () => this.#keep(before) });
  }

  #submit(code: string): void {
    const purpose = this.purpose.value;
    if (purpose === "secret") this.#keep({ secret: code });
    else this.#putRow(purpose === "new" ? this.sheet.rows.length + 1 : purpose, { guess: code, ...this.reply.value });
  }

  #putRow(row: number, clue: Clue): void {
    const { rules, sheet: { rows } } = this;
    const pins = clue.black + clue.white;
    const isNew = row > rows.length;
    if (pins > rules.pegs) return this.entry.refuse({ text: wordsOf(rules).excess(pins, rules.pegs) });
    if (clue.black === rules.pegs && row < rows.length) {
      return this.entry.refuse({ text: _("That reply wins the game. Remove the rows after it first.") });
    }
    if (isNew) this.app.prefs.drop(this.#newRowKey);
    this.#keep({ rows: rows.toSpliced(row - 1, 1, clue) }, isNew ? "" : _("Row {row} is changed.", { row }));
  }

  #takePasted(rules: string, rows: Clue[], report: string): void {
    this.#keep({ ...switchedTo(this.sheet, facts.rules[rules].kind), rules, rows, secret: null }, report);
  }
}
