/** What any page may have to tell or ask the player. */

import { signal } from "@preact/signals";
import type { Happening } from "./feedback.ts";
import { sentences } from "./text.ts";

const TOAST_TIME = 2500;

export interface Question {
  question: string;
  /** What saying yes will cost. */
  cost: string;
  yes: string;
}

export class Notices {
  /** Why the server is being waited for. */
  readonly waiting = signal("");
  /** A refusal that no screen expected. */
  readonly refusal = signal("");
  /** This page is a kept copy, and a new release has been kept since. */
  readonly isOutdated = signal(false);
  /** For screen readers. Each is a new object, so that the same words are read out again. */
  readonly announcement = signal<{ sentence: string } | null>(null);
  /** For a sound or a vibration. Likewise, each is a new object. */
  readonly happening = signal<{ name: Happening } | null>(null);
  readonly toast = signal("");
  readonly question = signal<(Question & { answer: (isYes: boolean) => void }) | null>(null);
  /** For the player to copy by hand, where there is no clipboard. */
  readonly textToCopy = signal("");
  #together = "";

  announce(sentence: string): void {
    this.announcement.value = { sentence };
  }

  /** For news that may come in one moment with other such news, which it then follows. */
  announceAlso(sentence: string): void {
    this.#together = sentences(this.#together, sentence);
    this.announce(this.#together);
    queueMicrotask(() => this.#together = "");
  }

  signal(name: Happening): void {
    this.happening.value = { name };
  }

  showToast(text: string): void {
    this.toast.value = text;
    setTimeout(() => this.toast.value = "", TOAST_TIME);
  }

  /** Before something that cannot be undone. */
  ask(question: Question): Promise<boolean> {
    this.question.peek()?.answer(false);
    return new Promise((resolve) => {
      const answer = (isYes: boolean) => {
        this.question.value = null;
        resolve(isYes);
      };
      this.question.value = { ...question, answer };
    });
  }
}
