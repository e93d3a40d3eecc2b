/** Taking every result in some pasted messages. */

import { signal } from "@preact/signals";
import { lettersIn } from "../../model/letters.ts";
import { Job } from "../../platform/job.ts";
import { _, ngettext, sentences } from "../../platform/text.ts";
import type { Mailbox } from "./mailbox.ts";

interface Counts {
  added: number;
  /** Of those added, to another challenge than the one in view. */
  elsewhere: number;
  known: number;
  broken: number;
}

function reportOf({ added, elsewhere, known, broken }: Counts): string {
  return sentences(
    added > 0 && ngettext("Added {count} result.", "Added {count} results.", added),
    elsewhere > 0 &&
      ngettext("{count} belongs to another challenge.", "{count} belong to other challenges.", elsewhere),
    known > 0 && ngettext("{count} was here already.", "{count} were here already.", known),
    broken > 0 &&
      ngettext(
        "{count} link is cut off or from another site.",
        "{count} links are cut off or from another site.",
        broken,
      ),
  );
}

export class Pasting {
  readonly isOpen = signal(false);
  readonly text = signal("");
  readonly job = new Job<string>();

  constructor(private readonly mailbox: Mailbox) {}

  get report(): string {
    const { result, refusal, wait } = this.job;
    return result.value ?? refusal.value?.message ?? wait.value;
  }

  /** `shown` is the token of the challenge in view. */
  async read(shown: string | null): Promise<void> {
    const text = this.text.value;
    if (!text.trim()) return;
    await this.job.start(async (waiting) => {
      const seen = new Set(this.mailbox.all.flatMap(({ token, results }) => results.map(({ id }) => token + id)));
      const letters = await this.mailbox.receive(lettersIn(text), waiting);
      const counts = { added: 0, elsewhere: 0, known: 0, broken: letters.filter((letter) => !letter).length };
      for (const { token, id } of letters.flatMap((letter) => letter?.result ?? [])) {
        const isNew = !seen.has(token + id);
        seen.add(token + id);
        counts[isNew ? "added" : "known"]++;
        if (isNew && shown && token !== shown) counts.elsewhere++;
      }
      const report = reportOf(counts);
      if (report && !counts.broken) this.text.value = "";
      return report || _("This text has no link with a result.");
    });
  }
}
