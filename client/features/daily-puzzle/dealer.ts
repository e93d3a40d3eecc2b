/** Puts a day's puzzle on the table, for the daily and for its archive. */

import { computed } from "@preact/signals";
import { asPuzzleOfTheDay, isTouched, touching } from "../../model/daily-puzzles.ts";
import { type GameRecord, isBegun } from "../../model/records.ts";
import type { App } from "../../platform/app.ts";
import { Job } from "../../platform/job.ts";
import type { TableHolder } from "../play/table-holder.ts";
import type { Table } from "../play/table.ts";
import { puzzleConfig } from "../puzzles/config.ts";
import { keepSolution } from "../review/solution.ts";
import { fetchPuzzle, keptPuzzle, solutionKeptAhead } from "./supply.ts";

export class Dealer {
  readonly #fetching = new Job<GameRecord | null>();
  #stopWatching = () => {};

  constructor(
    private readonly app: App,
    private readonly holder: TableHolder,
    private readonly costOfLosing: (record: GameRecord) => string,
  ) {}

  /** Why there is no puzzle yet. */
  get trouble(): string {
    return this.#fetching.refusal.value?.message || this.#fetching.wait.value;
  }

  /** A new game has no rows yet, and is given its day's. `rest` is as for `noteGameShown`. */
  async open(game: GameRecord, rest?: string): Promise<void> {
    this.#fetching.drop();
    if (game.puzzle) return this.#lay(game, rest);
    const day = game.day ?? "";
    const puzzle = keptPuzzle(this.app, day) ?? await this.#fetch(day);
    if (puzzle) this.#lay(asPuzzleOfTheDay(puzzle, game), rest);
  }

  #fetch(day: string): Promise<GameRecord | null> {
    this.holder.close();
    return this.#fetching.start((waiting) => fetchPuzzle(this.app, day, waiting));
  }

  #lay(record: GameRecord, rest?: string): void {
    const { app } = this;
    const solution = solutionKeptAhead(app, record);
    if (solution) keepSolution(app, record, solution);
    app.navigation.noteGameShown(record.id, rest);
    this.#stopWatching();
    this.#beginAtFirstTouch(this.holder.open(record, puzzleConfig(app, this.costOfLosing)));
  }

  /** A puzzle has no first guess to begin with. */
  #beginAtFirstTouch(table: Table): void {
    const isDue = computed(() => !isBegun(table.record) && (!table.entry.isEmpty || isTouched(table.record)));
    this.#stopWatching = isDue.subscribe((due) => due && table.game.change(touching(this.app.clock.time())));
  }
}
