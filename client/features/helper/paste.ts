/** Pasting a whole game. The server reads it, and where it has two readings, the player picks one. */

import { signal } from "@preact/signals";
import { clueOf } from "../../model/scoring.ts";
import type { Clue, Offer, Rules, Schemas } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { _, capital, listed, ngettext, sentences } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";

const LINES_NAMED = 4;

function passedOver(lines: number[]): string {
  if (lines.length > LINES_NAMED) return _("Lines with no guess were passed over.");
  if (!lines.length) return "";
  return ngettext("Line {lines} was passed over.", "Lines {lines} were passed over.", lines.length, {
    lines: listed(lines),
  });
}

export class Paste {
  readonly isOpen = signal(false);
  readonly #reading = new Job<Schemas["Pasted"]>();

  constructor(
    private readonly app: App,
    readonly rules: () => Rules,
    private readonly onRead: (rules: string, rows: Clue[], report: string) => void,
  ) {}

  get text(): string {
    return this.app.prefs.get(KEYS.helperText);
  }

  /** The readings to choose from, the plainest first. */
  get offers(): Offer[] {
    const read = this.#reading.result.value;
    if (read?.readings.length) return [this.#plainOffer(read), ...read.readings];
    return this.#reading.refusal.value?.problem.readings ?? [];
  }

  get status(): string {
    const { result, refusal, isRunning, wait } = this.#reading;
    const { line, fault } = refusal.value?.problem ?? {};
    if (isRunning.value) return wait.value || _("Reading…");
    if (refusal.value) {
      return capital(line ? _("line {line}: {fault}", { line, fault: fault ?? "" }) : refusal.value.message);
    }
    if (!result.value) return "";
    return result.value.turns.length
      ? _("This text can be read in more than one way.")
      : _("There is no row in this text. A row is a guess and then its reply.");
  }

  edit(text: string): void {
    this.app.prefs.set(KEYS.helperText, text);
    this.#reading.drop();
  }

  close(): void {
    this.isOpen.value = false;
    this.#reading.drop();
  }

  async read(): Promise<void> {
    const { name, colours } = this.rules();
    const body = { rules: name, text: this.text, colours: colours.length ? colours : null };
    const read = await this.#reading.start((waiting) => this.app.api.request("transcript", body, waiting));
    if (read?.turns.length && !read.readings.length) this.take(this.#plainOffer(read));
  }

  take({ rules, turns }: Offer): void {
    const passed = this.#reading.result.value?.headings ?? [];
    const report = sentences(ngettext("Read {count} row.", "Read {count} rows.", turns.length), passedOver(passed));
    this.close();
    this.app.prefs.drop(KEYS.helperText);
    this.onRead(rules, turns.map(clueOf), report);
  }

  #plainOffer({ rules, turns }: Schemas["Pasted"]): Offer {
    return { rules, notation: "", turns };
  }
}
