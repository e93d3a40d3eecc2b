/** From your games: a few costly moves a day, with the symbols shuffled, until each is got right. */

import { signal } from "@preact/signals";
import { type Drill, drillsIn, idOf, servingOf } from "../../model/drills.ts";
import { rulesOf } from "../../model/facts.ts";
import { randomRenaming } from "../../model/renaming.ts";
import { isSound } from "../../model/skill.ts";
import type { ReviewTurn } from "../../model/types.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";
import { allGames } from "../../storage/queries.ts";
import { Retry } from "../review/retry.ts";

export interface Training {
  /** The first is on the board. */
  queue: Drill[];
  retry: Retry | null;
  /** False if some games may be missing. */
  isWhole: boolean;
}

export class DrillsPage {
  readonly training = signal<Training | null>(null);
  /** The drill on the board has been got right, with no help. */
  readonly isMastered = signal(false);
  hasMoreForTomorrow = false;

  constructor(private readonly app: App) {}

  async start(): Promise<void> {
    const { store, prefs, clock } = this.app;
    const { records, whole } = await store.games.find(allGames());
    const waiting = drillsIn(records);
    const day = clock.today();
    const last = prefs.get(KEYS.drillsOfTheDay);
    const ids = servingOf(waiting, last.day === day ? last.ids : []);
    if (whole) prefs.set(KEYS.drillsOfTheDay, { day, ids });
    const queue = waiting.filter((drill) => ids.includes(idOf(drill)));
    this.hasMoreForTomorrow = queue.length < waiting.length;
    this.#show(queue, whole);
  }

  /** One that is not mastered goes to the back. */
  next(): void {
    if (!this.training.value) return;
    const { queue: [drill, ...others], retry, isWhole } = this.training.value;
    retry?.close();
    this.#show(this.isMastered.value ? others : [...others, drill], isWhole);
  }

  #show(queue: Drill[], isWhole: boolean): void {
    this.isMastered.value = false;
    this.training.value = { queue, isWhole, retry: queue.length ? this.#retryOf(queue[0]) : null };
  }

  #retryOf(drill: Drill): Retry {
    const { record, row } = drill;
    const rules = rulesOf(record);
    const rename = randomRenaming(rules, this.app.random);
    const turns = record.turns.slice(0, row).map((turn) => ({ ...turn, guess: rename(turn.guess) }));
    const game = { ...record, secret: rename(record.secret ?? ""), turns };
    return new Retry(this.app, rules, game, (turn) => this.#noteGrade(drill, turn));
  }

  #noteGrade({ record, row }: Drill, turn: ReviewTurn): void {
    if (!isSound(turn) || this.training.value?.retry?.isAided || this.isMastered.value) return;
    this.isMastered.value = true;
    this.app.store.games.update(record, (stored) => ({ ...stored, mastered: [...stored.mastered ?? [], row] }));
  }
}
