/** This player's challenges, and the ways in which more come in. */

import type { ReadonlySignal } from "@preact/signals";
import { type Challenge, isKnown, newChallenge } from "../../model/challenges.ts";
import { dailyModes, facts } from "../../model/facts.ts";
import { challengesIn } from "../../model/letters.ts";
import { datedId, type GameRecord, hasLostSecret, isBegun, isFurtherAttempt, isOver } from "../../model/records.ts";
import { challengeOfGame } from "../../model/results.ts";
import { scramble } from "../../model/scrambling.ts";
import type { Letter, Mode } from "../../model/types.ts";
import type { Waiting } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";
import { gamesOf } from "../../storage/queries.ts";
import type { Found } from "../../storage/records.ts";

const LETTERS_AT_ONCE = 50;

export function dailyOf({ rules }: Challenge): Mode | undefined {
  return dailyModes().find((mode) => mode.rules === rules);
}

export class Mailbox {
  #stored: ReadonlySignal<Found<Challenge>> | null = null;

  constructor(private readonly app: App) {}

  /** Newest first. */
  get all(): Challenge[] {
    return (this.#stored?.value.records ?? []).toSorted((a, b) => b.at.localeCompare(a.at));
  }

  get(token: string | null | undefined): Challenge | undefined {
    return this.#stored?.value.records.find((challenge) => challenge.token === token);
  }

  /** It takes in the games that have no challenge yet: those from before there was a list, and imported ones. */
  async open(): Promise<void> {
    this.#stored = await this.app.store.challenges.watch();
    const isMissing = (record: GameRecord) => {
      const challenge = this.get(record.token);
      return !challenge || (isOver(record) && !isKnown(challenge));
    };
    const played = (await this.#ownGames()).filter((record) =>
      record.token && isBegun(record) && !hasLostSecret(record)
    );
    await this.keep(played.filter(isMissing).map((record) => this.challengeOf(record)));
  }

  async keep(challenges: Challenge[]): Promise<void> {
    if (challenges.length) await this.app.store.challenges.add(challenges);
  }

  /** What one of this player's games tells of its challenge. */
  challengeOf(record: GameRecord, token = record.token ?? ""): Challenge {
    return challengeOfGame(record, token, this.app.prefs.get(KEYS.name), this.get(token));
  }

  async ownGame(token: string): Promise<GameRecord | undefined> {
    return (await this.#ownGames()).find((record) => record.token === token);
  }

  /** A race on a daily takes this player's own first game of that day, so that neither spoils the other. */
  async withOwnDaily(token: string): Promise<Challenge | undefined> {
    const challenge = this.get(token);
    const daily = challenge?.day && !isKnown(challenge) && dailyOf(challenge);
    const record = daily && await this.app.store.games.get(datedId(daily.id, daily.rules, challenge.day ?? "", 1));
    if (record && isOver(record)) await this.keep([this.challengeOf(record, token)]);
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

  /** Stores what these letters hold. One that does not open gives null. */
  async receive(sealed: string[], waiting: Waiting): Promise<(Letter | null)[]> {
    const { api, clock } = this.app;
    const letters: (Letter | null)[] = [];
    for (let start = 0; start < sealed.length; start += LETTERS_AT_ONCE) {
      const body = { letters: sealed.slice(start, start + LETTERS_AT_ONCE) };
      letters.push(...(await api.request("letters/open", body, waiting)).letters);
    }
    const opened = letters.filter((letter) => letter !== null);
    await this.keep(opened.flatMap((letter) => challengesIn(letter, this.get(letter.result?.token), clock.time())));
    return letters;
  }

  async #ownGames(): Promise<GameRecord[]> {
    const { records } = await this.app.store.games.find(gamesOf([facts.modes.friend.id]));
    return records.filter((record) => !isFurtherAttempt(record));
  }
}
