/** Where puzzles come from: the server, and a few that are kept for offline play. */

import { facts } from "../../model/facts.ts";
import { sortedBy } from "../../model/lists.ts";
import { puzzleRecord } from "../../model/puzzles.ts";
import type { GameRecord } from "../../model/records.ts";
import { scrambleValue, unscrambleValue } from "../../model/scrambling.ts";
import type { Puzzle } from "../../model/types.ts";
import { QUIETLY, refusal, type Waiting } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { type Key, KEYS } from "../../storage/keys.ts";
import { upgradedSolution } from "../../storage/upgrades.ts";
import { keepSolution } from "../review/solution.ts";

const KEPT_OF_A_LEVEL = 3;
const MOST_KEPT = 6;

/** Their steps are sentences, so each language has its own. */
function stockKey(rules: string): Key<string> {
  return KEYS.puzzleStock.of(facts.language === "en" ? rules : `${rules}.${facts.language}`);
}

export class Supply {
  constructor(private readonly app: App) {}

  /** A kept one of this level, else a new one, else with no connection the nearest that is kept. */
  async next(rules: string, level: number, waiting: Waiting): Promise<GameRecord | null> {
    const nearest = sortedBy(this.#stock(rules), (kept) => Math.abs(kept.level - level)).at(0);
    const puzzle = nearest?.level === level ? nearest : await this.#fetch(rules, level, waiting, nearest);
    const isOther = ({ turns }: Puzzle) => JSON.stringify(turns) !== JSON.stringify(puzzle.turns);
    this.#keep(rules, this.#stock(rules).filter(isOther));
    const record = puzzleRecord(facts.rules[rules], puzzle.level, puzzle.turns, this.app.clock.time());
    if (record) keepSolution(this.app, record, puzzle);
    return record;
  }

  async restock(rules: string, level: number): Promise<void> {
    const kept = this.#stock(rules).filter((puzzle) => puzzle.level === level).length;
    for (let missing = KEPT_OF_A_LEVEL - kept; missing > 0; missing--) {
      const puzzle = await this.app.api.request("puzzles", { rules, level }, QUIETLY).catch((error) =>
        void refusal(error)
      );
      if (puzzle) this.#keep(rules, [puzzle, ...this.#stock(rules)].slice(0, MOST_KEPT));
    }
  }

  /** A `spare` is taken at the first sign of a wait. */
  #fetch(rules: string, level: number, waiting: Waiting, spare?: Puzzle): Promise<Puzzle> {
    const { api } = this.app;
    if (!spare) return api.request("puzzles", { rules, level }, waiting);
    return new Promise((resolve, reject) => {
      const patience = new AbortController();
      function onWait(why: string): void {
        if (!why || !spare) return;
        patience.abort();
        resolve(spare);
      }
      api.request("puzzles", { rules, level }, { onWait, until: patience.signal }).then(resolve, reject);
    });
  }

  #stock(rules: string): Puzzle[] {
    const kept = unscrambleValue(this.app.prefs.get(stockKey(rules))) as Puzzle[] | null;
    return kept?.map(upgradedSolution) ?? [];
  }

  #keep(rules: string, puzzles: Puzzle[]): void {
    this.app.prefs.set(stockKey(rules), scrambleValue(puzzles));
  }
}
