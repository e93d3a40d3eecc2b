/** A sheet of puzzles to print. */

import { type Signal, signal } from "@preact/signals";
import { facts } from "../../model/facts.ts";
import { LEVELS } from "../../model/puzzles.ts";
import type { Puzzle, Rules } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import { chosenSort } from "../puzzles/choices.tsx";

const PUZZLES = 6;

export interface Sheet {
  rules: Rules;
  level: number;
  puzzles: Puzzle[];
}

export class SheetPage {
  readonly choices: Signal<{ rules: string; level: number }>;
  readonly making = new Job<Sheet>();
  /** It stays while the next is made. */
  readonly sheet = signal<Sheet | null>(null);

  constructor(private readonly app: App) {
    this.choices = signal({ rules: chosenSort(app), level: LEVELS[0] });
  }

  async make(changed: { rules?: string; level?: number } = {}): Promise<void> {
    const chosen = this.choices.value = { ...this.choices.value, ...changed };
    this.sheet.value = await this.making.start(async (waiting) => {
      const puzzles = [];
      while (puzzles.length < PUZZLES) puzzles.push(await this.app.api.request("puzzles", chosen, waiting));
      return { rules: facts.rules[chosen.rules], level: chosen.level, puzzles };
    });
  }
}
