/** A challenge's results in order, with the skills that the coach fills in as it goes. */

import { computed, signal } from "@preact/signals";
import { type Challenge, isKnown, namesIn, type Result } from "../../model/challenges.ts";
import { rulesOf } from "../../model/facts.ts";
import type { Figures, GameRecord } from "../../model/records.ts";
import { compareGames, gameOf } from "../../model/results.ts";
import { figuresOf, whyNoSkill } from "../../model/skill.ts";
import { QUIETLY, refusal } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { askForReview } from "../shell/summaries.ts";
import type { Mailbox } from "./mailbox.ts";

const ROWS_AT_FIRST = 60;
/** Each storing writes the whole table, so a long one is stored no more often than a short one. */
const MOST_STORINGS = 10;
const FEWEST_REVIEWS_AT_ONCE = 10;

export interface Entrant {
  result: Result;
  game: GameRecord;
  /** "" if they gave none. */
  name: string;
  /** In the order of arrival, from 1. */
  number: number;
}

export class Results {
  /** Each game is replayed once, though its challenge is read again with every change. */
  readonly #games = new Map<string, GameRecord>();
  readonly #refused = signal(new Set<string>());
  readonly #entrants = computed(() => this.#entrantsOf(this.mailbox.get(this.token)));
  readonly #mostShown = signal(ROWS_AT_FIRST);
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

  /** This player is always among them. */
  get shown(): Entrant[] {
    return this.entrants.filter(({ result }, place) => place < this.#mostShown.value || result.mine);
  }

  showMore(): void {
    this.#mostShown.value *= 2;
  }

  awaitsSkill({ result, game }: Entrant): boolean {
    return !game.review && !whyNoSkill(game) && game.turns.length > 0 && !this.#refused.value.has(result.id);
  }

  #entrantsOf(challenge: Challenge | undefined): Entrant[] {
    if (!challenge || !isKnown(challenge)) return [];
    const names = namesIn(challenge);
    const entrants = challenge.results.map((result, index) => {
      const game = this.#games.get(result.id) ?? gameOf(challenge, result);
      this.#games.set(result.id, game);
      const name = names.get(result.id) ?? "";
      return { result, game: { ...game, review: result.review ?? null }, name, number: index + 1 };
    });
    return entrants.sort((a, b) => compareGames(a.game, b.game));
  }

  async #weigh(): Promise<void> {
    const { entrants } = this;
    const atOnce = Math.max(FEWEST_REVIEWS_AT_ONCE, entrants.length / MOST_STORINGS);
    const owed = entrants.filter((entrant) => this.awaitsSkill(entrant)).slice(0, atOnce);
    if (this.#isWeighing || !owed.length) return;
    this.#isWeighing = true;
    const reviews = new Map<string, Figures | null>();
    for (const entrant of owed) reviews.set(entrant.result.id, await this.#figuresOf(entrant));
    const refused = [...reviews].flatMap(([id, review]) => review ? [] : id);
    this.#refused.value = new Set([...this.#refused.value, ...refused]);
    const reviewed = (result: Result) => ({ ...result, review: result.review ?? reviews.get(result.id) });
    // Storing them changes the entrants, which starts on the next.
    this.#isWeighing = false;
    await this.mailbox.changeResults(this.token, (results) => results.map(reviewed));
  }

  async #figuresOf({ game }: Entrant): Promise<Figures | null> {
    try {
      return figuresOf(await askForReview(this.app, rulesOf(game), game, { ...QUIETLY, until: this.until }));
    } catch (error) {
      refusal(error);
      return null;
    }
  }
}
