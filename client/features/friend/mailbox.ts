/** This player's challenges, and the ways in which they come and go. */

import { computed, type ReadonlySignal } from "@preact/signals";
import { type Challenge, isKnown, newChallenge, type Result } from "../../model/challenges.ts";
import { facts } from "../../model/facts.ts";
import { challengesIn, isToken } from "../../model/letters.ts";
import { type LinkMatch, LinkMatches } from "../../model/link-matches.ts";
import { type GameRecord, hasLostSecret, isBegun, isFurtherAttempt, isOver } from "../../model/records.ts";
import { challengeOfGame } from "../../model/results.ts";
import { scramble } from "../../model/scrambling.ts";
import type { Letter } from "../../model/types.ts";
import { refusal, type Waiting } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";
import { gamesOf } from "../../storage/queries.ts";
import type { Found } from "../../storage/records.ts";
import { firstGameOn } from "./races.ts";

const LETTERS_AT_ONCE = 50;

export class Mailbox {
  #stored: ReadonlySignal<Found<Challenge>> | null = null;
  readonly #matches = computed(() => new LinkMatches(this.all));

  constructor(private readonly app: App) {}

  get all(): Challenge[] {
    return this.#stored?.value.records ?? [];
  }

  get matches(): LinkMatches {
    return this.#stored ? this.#matches.value : new LinkMatches([]);
  }

  get(token: string | null | undefined): Challenge | undefined {
    return this.matches.get(token);
  }

  async open(): Promise<void> {
    const { store } = this.app;
    this.#stored = await store.challenges.watch();
    await this.#takeInOwnGames();
    await this.#takeInOwnDailies();
    // A daily is finished on another page, while this one waits in its tab or in the history.
    store.games.listen((own) => own || this.#takeInOwnDailies());
  }

  async keep(challenges: Challenge[]): Promise<void> {
    if (challenges.length) await this.app.store.challenges.add(challenges);
  }

  /** The player's own games stay. */
  async remove(match: LinkMatch): Promise<void> {
    const tokens = this.matches.onlyIn(match).map(({ token }) => token);
    for (const token of tokens) {
      if (await this.ownGame(token)) this.app.prefs.set(KEYS.isRemoved.of(token), true);
    }
    await this.app.store.challenges.remove(tokens);
  }

  async changeResults(token: string, change: (results: Result[]) => Result[]): Promise<void> {
    const known = this.get(token);
    if (known) await this.app.store.challenges.update(known, (old) => ({ ...old, results: change(old.results) }));
  }

  /** What one of this player's games tells of its challenge. */
  challengeOf(record: GameRecord, token = record.token ?? ""): Challenge {
    return challengeOfGame(record, token, this.app.prefs.get(KEYS.name), this.get(token));
  }

  async ownGame(token: string): Promise<GameRecord | undefined> {
    return (await this.#ownGames()).find((record) => record.token === token);
  }

  /** A race on a daily takes this player's own first game of that day, unless they have begun one for the race. */
  async withOwnDaily(token: string): Promise<Challenge | undefined> {
    const challenge = this.get(token);
    const record = challenge?.day && !isKnown(challenge) && await firstGameOn(this.app, challenge.rules, challenge.day);
    if (!record) return challenge;
    const own = await this.ownGame(token);
    if (!own || !isBegun(own)) await this.keep([this.challengeOf(record, token)]);
    return this.get(token);
  }

  /** Has the server seal a secret, or a random one if there is none. Returns the token. */
  async create(rules: string, details: Partial<Challenge>, secret: string | null, waiting: Waiting): Promise<string> {
    const { api, clock } = this.app;
    const { token } = await api.request(
      "games",
      details.day ? { rules, daily: details.day } : { rules, secret },
      waiting,
    );
    const hidden = secret && scramble(secret);
    await this.keep([newChallenge(token, rules, clock.time(), { role: "made", hidden, ...details })]);
    return token;
  }

  /** Stores what these letters and bare tokens hold. One that does not open gives null. */
  async receive(sealed: string[], waiting: Waiting): Promise<(Letter | null)[]> {
    const { api, clock } = this.app;
    const closed = sealed.filter((one) => !isToken(one));
    const letters: (Letter | null)[] = [];
    for (let start = 0; start < closed.length; start += LETTERS_AT_ONCE) {
      const body = { letters: closed.slice(start, start + LETTERS_AT_ONCE) };
      letters.push(...(await api.request("letters/open", body, waiting)).letters);
    }
    for (const token of sealed.filter(isToken)) letters.push(await this.#asLetter(token, waiting));
    const opened = letters.filter((letter) => letter !== null);
    await this.keep(opened.flatMap((letter) => challengesIn(letter, this.get(letter.result?.token), clock.time())));
    await this.#takeInOwnGames();
    return letters;
  }

  /** Those that their challenges do not know of: imported ones, those of old releases, and those of a removed one. */
  async #takeInOwnGames(): Promise<void> {
    const isMissing = (record: GameRecord) => {
      const challenge = this.get(record.token);
      if (challenge) return isOver(record) && !isKnown(challenge);
      return !this.app.prefs.get(KEYS.isRemoved.of(record.token ?? ""));
    };
    const isPlayed = (record: GameRecord) => record.token && isBegun(record) && !hasLostSecret(record);
    const played = (await this.#ownGames()).filter(isPlayed);
    await this.keep(played.filter(isMissing).map((record) => this.challengeOf(record)));
  }

  async #takeInOwnDailies(): Promise<void> {
    for (const { token } of this.all) await this.withOwnDaily(token);
  }

  async #asLetter(token: string, waiting: Waiting): Promise<Letter | null> {
    try {
      const { rules } = this.get(token) ?? await this.app.api.request("play", { token }, waiting);
      return {
        name: "",
        race: false,
        result: null,
        challenge: token,
        rules: { [token]: rules },
        secret: null,
        day: null,
      };
    } catch (error) {
      refusal(error);
      return null;
    }
  }

  async #ownGames(): Promise<GameRecord[]> {
    const { records } = await this.app.store.games.find(gamesOf([facts.modes.friend.id]));
    return records.filter((record) => !isFurtherAttempt(record));
  }
}
