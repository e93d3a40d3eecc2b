/** A challenge's results in order, with the skills that the coach fills in as it goes. */

import { computed, signal } from "@preact/signals";
import { type Challenge, isKnown, type Result } from "../../model/challenges.ts";
import { rulesOf } from "../../model/facts.ts";
import type { Figures, GameRecord } from "../../model/records.ts";
import { compareGames, gameOf } from "../../model/results.ts";
import { figuresOf, whyNoSkill } from "../../model/skill.ts";
import { QUIETLY, refusal } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { askForReview } from "../shell/summaries.ts";
import type { Mailbox } from "./mailbox.ts";

const REVIEWS_AT_ONCE = 10;

export interface Entrant {
  result: Result;
  game: GameRecord;
  /** In the order of arrival, from 1. */
  number: number;
}

export class Results {
  /** Each game is replayed once, though its challenge is read again with every change. */
  readonly #games = new Map<string, GameRecord>();
  readonly #refused = signal<string[]>([]);
  readonly #entrants = computed(() => this.#entrantsOf(this.mailbox.get(this.token)));
  #isWeighing = false;

  constructor(
    private readonly app: App,
    private readonly mailbox: Mailbox,
    readonly token: string,
    private readonly until: AbortSignal,
  ) {
    until.addEventListener("abort", this.#entrants.subscribe(() => this.#weigh()));
  }

  /** The best first. None until this player may see them. */
  get entrants(): Entrant[] {
    return this.#entrants.value;
  }

  awaitsSkill({ result, game }: Entrant): boolean {
    return !game.review && !whyNoSkill(game) && game.turns.length > 0 && !this.#refused.value.includes(result.id);
  }

  #entrantsOf(challenge: Challenge | undefined): Entrant[] {
    if (!challenge || !isKnown(challenge)) return [];
    const entrants = challenge.results.map((result, index) => {
      const game = this.#games.get(result.id) ?? gameOf(challenge, result);
      this.#games.set(result.id, game);
      return { result, game: { ...game, review: result.review ?? null }, number: index + 1 };
    });
    return entrants.sort((a, b) => compareGames(a.game, b.game));
  }

  async #weigh(): Promise<void> {
    const challenge = this.mailbox.get(this.token);
    const owed = this.entrants.filter((entrant) => this.awaitsSkill(entrant)).slice(0, REVIEWS_AT_ONCE);
    if (this.#isWeighing || !challenge || !owed.length) return;
    this.#isWeighing = true;
    const results = [];
    for (const entrant of owed) results.push({ ...entrant.result, review: await this.#figuresOf(entrant) });
    // Storing them changes the entrants, which starts on the next.
    this.#isWeighing = false;
    await this.mailbox.keep([{ ...challenge, results }]);
  }

  async #figuresOf({ result, game }: Entrant): Promise<Figures | null> {
    try {
      return figuresOf(await askForReview(this.app, rulesOf(game), game, { ...QUIETLY, until: this.until }));
    } catch (error) {
      refusal(error);
      this.#refused.value = [...this.#refused.value, result.id];
      return null;
    }
  }
}
