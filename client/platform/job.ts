/** Work that a screen waits for, as state. Starting it again drops the earlier run. */

import { batch, signal } from "@preact/signals";
import { never, type Refusal, refusal, type Waiting } from "./api.ts";

export class Job<T> {
  readonly result = signal<T | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  readonly isRunning = signal(false);
  /** Why it is held up, if it is. */
  readonly wait = signal("");
  #run = new AbortController();

  /** Null if the server refuses. A run that is dropped never settles. */
  async start(work: (waiting: Waiting) => Promise<T>, unreachable?: string): Promise<T | null> {
    this.drop();
    const until = this.#run.signal;
    this.isRunning.value = true;
    const onWait = (why: string) => this.wait.value = why;
    const outcome = await work({ until, onWait, unreachable }).then(
      (result) => ({ result, refused: null }),
      (error) => ({ result: null, refused: refusal(error) }),
    );
    if (until.aborted) return never();
    batch(() => {
      this.result.value = outcome.result;
      this.refusal.value = outcome.refused;
      this.isRunning.value = false;
    });
    return outcome.result;
  }

  /** Stop it, and forget its outcome. */
  drop(): void {
    this.#run.abort();
    this.#run = new AbortController();
    batch(() => {
      this.result.value = null;
      this.refusal.value = null;
      this.isRunning.value = false;
    });
  }
}
