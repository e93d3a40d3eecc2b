/** Pasted messages. One link is opened, and many are all taken in. */

import { signal } from "@preact/signals";
import { isLetter } from "../../model/letters.ts";
import { pageIn, sealedLinksIn } from "../../model/pasted-links.ts";
import type { Waiting } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { _, ngettext, sentences } from "../../platform/text.ts";
import type { Mailbox } from "./mailbox.ts";

interface Counts {
  added: number;
  /** Of those added, to another challenge than the one in view. */
  elsewhere: number;
  /** Those that came with no result. */
  challenges: number;
  known: number;
  broken: number;
}

function reportOf({ added, elsewhere, challenges, known, broken }: Counts): string {
  return sentences(
    added > 0 && ngettext("Added {count} result.", "Added {count} results.", added),
    elsewhere > 0 &&
      ngettext("{count} belongs to another challenge.", "{count} belong to other challenges.", elsewhere),
    challenges > 0 && ngettext("Added {count} challenge.", "Added {count} challenges.", challenges),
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

  constructor(private readonly app: App, private readonly mailbox: Mailbox) {}

  get report(): string {
    const { result, refusal, wait } = this.job;
    return result.value ?? refusal.value?.message ?? wait.value;
  }

  /** `shown` is the token of the challenge whose table is in view. Even a single result only joins that. */
  async read(shown: string | null): Promise<void> {
    const text = this.text.value;
    if (!text.trim()) return;
    await this.job.start(async (waiting) => {
      const sealed = sealedLinksIn(text);
      const page = pageIn(text);
      const isForTable = shown && sealed.every((one) => isLetter(one) || one === shown);
      if (sealed.length === 1 && !isForTable) return this.#leave(() => this.app.navigation.goToFragment(sealed[0]));
      if (!sealed.length && page) return this.#leave(() => this.app.navigation.redirect(page));
      const counts = await this.#takeIn(sealed.filter((one) => one !== shown), shown, waiting);
      const report = reportOf(counts);
      if (report && !counts.broken) this.text.value = "";
      return report || (shown ? _("This text has no link with a result.") : _("This text has no Pegwise link."));
    });
  }

  #leave(go: () => void): string {
    this.text.value = "";
    this.isOpen.value = false;
    go();
    return "";
  }

  async #takeIn(sealed: string[], shown: string | null, waiting: Waiting): Promise<Counts> {
    const { all } = this.mailbox;
    const seen = new Set(all.flatMap(({ token, results }) => [token, ...results.map(({ id }) => token + id)]));
    const counts = { added: 0, elsewhere: 0, challenges: 0, known: 0, broken: 0 };
    const count = (what: "added" | "challenges", key: string) => {
      const isNew = !seen.has(key);
      seen.add(key);
      counts[isNew ? what : "known"]++;
      return isNew;
    };
    for (const letter of await this.mailbox.receive(sealed, waiting)) {
      if (letter?.result) {
        const { token, id } = letter.result;
        if (count("added", token + id) && shown && token !== shown) counts.elsewhere++;
      } else if (letter?.challenge) {
        count("challenges", letter.challenge);
      } else {
        counts.broken++;
      }
    }
    return counts;
  }
}
