/** Pasting a whole game. The server drafts its rows, and the player confirms them. */

import { signal } from "@preact/signals";
import {
  answered,
  chosenPlayer,
  playersIn,
  previewOf,
  type PreviewRow,
  type Settling,
  UNSETTLED,
} from "../../model/drafts.ts";
import { facts } from "../../model/facts.ts";
import type { Clue, Draft, Reply, Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { _, ngettext } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";

type Reading = Pick<Draft["alternatives"][number], "rules" | "notation">;

export class Paste {
  readonly isOpen = signal(false);
  /** Why the rows cannot be used yet. */
  readonly fault = signal("");
  readonly #drafting = new Job<Draft>();
  readonly #askedPlace = signal<number | null>(null);

  constructor(
    private readonly app: App,
    private readonly boardRules: () => Rules,
    private readonly onConfirmed: (rules: string, rows: Clue[], report: string) => void,
  ) {}

  get text(): string {
    return this.app.prefs.get(KEYS.helperText);
  }

  get draft(): Draft | null {
    return this.#drafting.result.value;
  }

  /** Those of the draft. With the board's own rules come its colours. */
  get rules(): Rules {
    const board = this.boardRules();
    return this.draft && this.draft.rules !== board.name ? facts.rules[this.draft.rules] : board;
  }

  get isReading(): boolean {
    return this.#drafting.isRunning.value;
  }

  get status(): string {
    const { refusal, isRunning, wait } = this.#drafting;
    if (isRunning.value) return wait.value || _("Reading…");
    if (this.draft?.rows.length === 0) return _("No guess was found in this text.");
    return refusal.value?.message ?? "";
  }

  get settling(): Settling {
    return this.app.prefs.get(KEYS.helperSettling)?.settling ?? UNSETTLED;
  }

  get players(): string[] {
    return playersIn(this.draft?.rows ?? []);
  }

  get player(): string {
    return chosenPlayer(this.draft?.rows ?? [], this.settling);
  }

  get preview(): PreviewRow[] {
    return previewOf(this.draft?.rows ?? [], this.settling);
  }

  get kept(): PreviewRow[] {
    return this.preview.filter(({ isDropped }) => !isDropped);
  }

  get unanswered(): PreviewRow[] {
    return this.kept.filter(({ clue }) => !clue);
  }

  /** The row whose reply is being asked for: one that was tapped, else the first that is open. */
  get asked(): PreviewRow | undefined {
    return this.kept.find(({ place }) => place === this.#askedPlace.value) ?? this.unanswered.at(0);
  }

  /** Its answers go with the old text. */
  edit(text: string): void {
    this.app.prefs.set(KEYS.helperText, text);
    this.app.prefs.drop(KEYS.helperSettling);
    this.#drafting.drop();
  }

  /** On the rows, if some have been checked already. */
  async open(): Promise<void> {
    this.isOpen.value = true;
    if (this.app.prefs.get(KEYS.helperSettling)) await this.read();
  }

  async pasteIn(text: string): Promise<void> {
    this.isOpen.value = true;
    this.edit(text);
    await this.read();
  }

  backToText(): void {
    this.#drafting.drop();
  }

  close(): void {
    this.isOpen.value = false;
    this.#drafting.drop();
  }

  /** As before a reload, else by the board's rules, or if those find no guess, by the rules that find most. */
  async read(): Promise<void> {
    const earlier = this.app.prefs.get(KEYS.helperSettling);
    const draft = await this.#draftBy(earlier ?? { rules: this.boardRules().name, notation: "" });
    const [best] = draft?.alternatives ?? [];
    if (best && !draft?.rows.length) await this.readAs(best);
  }

  async readAs({ rules, notation }: Reading): Promise<void> {
    this.app.prefs.set(KEYS.helperSettling, { rules, notation, settling: UNSETTLED });
    await this.#draftBy({ rules, notation });
  }

  ask(place: number): void {
    this.#askedPlace.value = place === this.#askedPlace.value ? null : place;
  }

  answer(place: number, reply: Reply): void {
    this.#settle(answered(this.draft?.rows ?? [], this.settling, place, reply));
  }

  takeLikely(): void {
    for (const { place, row } of this.unanswered) if (row.likely) this.answer(place, row.likely);
  }

  toggleDropped(place: number): void {
    const { dropped } = this.settling;
    this.#settle({
      dropped: dropped.includes(place) ? dropped.filter((other) => other !== place) : [...dropped, place],
    });
  }

  reverse(): void {
    this.#settle({ isReversed: !this.settling.isReversed });
  }

  choosePlayer(player: string): void {
    this.#settle({ player });
  }

  confirm(): void {
    const { rules, unanswered } = this;
    const rows = this.kept.flatMap(({ clue }) => clue ?? []);
    this.fault.value = this.#faultIn(rows, unanswered.length);
    this.#askedPlace.value = null;
    if (this.fault.value) return;
    this.close();
    this.app.prefs.drop(KEYS.helperText);
    this.app.prefs.drop(KEYS.helperSettling);
    this.onConfirmed(rules.name, rows, ngettext("Read {count} row.", "Read {count} rows.", rows.length));
  }

  #faultIn(rows: Clue[], open: number): string {
    if (open) return ngettext("{count} row still needs its reply.", "{count} rows still need their replies.", open);
    if (!rows.length) return _("Every row has been dropped.");
    const hasEarlyWin = rows.slice(0, -1).some(({ black }) => black === this.rules.pegs);
    return hasEarlyWin ? _("A row follows the winning one. Drop it, or reverse the order.") : "";
  }

  #settle(changes: Partial<Settling>): void {
    const { prefs } = this.app;
    const reading = prefs.get(KEYS.helperSettling) ?? { rules: this.rules.name, notation: "" };
    prefs.set(KEYS.helperSettling, { ...reading, settling: { ...this.settling, ...changes } });
    this.#askedPlace.value = null;
    this.fault.value = "";
  }

  #draftBy({ rules, notation }: Reading): Promise<Draft | null> {
    const board = this.boardRules();
    const colours = rules === board.name && board.colours.length ? board.colours : null;
    this.fault.value = "";
    this.#askedPlace.value = null;
    const body = { rules, notation, colours, text: this.text };
    return this.#drafting.start((waiting) => this.app.api.request("transcript/draft", body, waiting));
  }
}
