/** Play with a friend: the address decides what the page shows. */

import { signal } from "@preact/signals";
import { answerTo, type Challenge, isKnown, type Result } from "../../model/challenges.ts";
import { rulesOf } from "../../model/facts.ts";
import { isLetter } from "../../model/letters.ts";
import type { LinkMatch } from "../../model/link-matches.ts";
import { isBegun, newRecord } from "../../model/records.ts";
import { gameOf, raceOn, resultOf } from "../../model/results.ts";
import type { Difficulty, Mode, Rules } from "../../model/types.ts";
import { refusal } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { _ } from "../../platform/text.ts";
import { KEYS } from "../../storage/keys.ts";
import { lastDifficulty } from "../play/difficulty.ts";
import { GameReview } from "../review/review.ts";
import { Maker } from "../setup/maker.ts";
import { type Address, fragmentOf, readAddress } from "./addresses.ts";
import { type Invitation, invitationTo } from "./invitation.ts";
import { Mailbox } from "./mailbox.ts";
import { Pasting } from "./pasting.ts";
import { firstGameLike, pageOfDay } from "./races.ts";
import { Results } from "./results.ts";
import { Round } from "./round.ts";
import { SealedLink } from "./sealed-link.ts";

export type Screen =
  | { name: "waiting" | "broken" }
  | { name: "making"; maker: Maker; answered?: Challenge }
  | { name: "playing"; round: Round }
  | { name: "link"; token: string; invitation: Invitation; link: SealedLink; results: Results }
  | { name: "theirs"; token: string; result: string; review: GameReview | null };

export class FriendPage {
  readonly screen = signal<Screen>({ name: "waiting" });
  readonly isStartingRace = signal(false);
  readonly mailbox: Mailbox;
  readonly pasting: Pasting;
  /** Whatever the address in view has begun. */
  #visit = new AbortController();

  constructor(readonly app: App, readonly mode: Mode) {
    this.mailbox = new Mailbox(app);
    this.pasting = new Pasting(app, this.mailbox);
  }

  async start(): Promise<void> {
    await this.mailbox.open();
    this.app.navigation.fragment.subscribe(({ text }) => this.#follow(readAddress(text)));
  }

  async startRace(rules: Rules): Promise<void> {
    this.isStartingRace.value = true;
    const token = await this.mailbox.create(rules.name, { role: "started", race: true }, null, {
      until: this.#visit.signal,
    });
    this.app.navigation.goToFragment(fragmentOf(token));
  }

  async remove(match: LinkMatch): Promise<void> {
    const cost = _("Its score and results leave this browser. Your own games stay in your stats.");
    const isSure = await this.app.notices.ask({ question: _("Remove this from the list?"), cost, yes: _("Remove") });
    if (isSure) await this.mailbox.remove(match);
  }

  async removeResult(token: string, { id }: Result): Promise<void> {
    const cost = _("Opening its link brings it back.");
    if (!await this.app.notices.ask({ question: _("Remove this result?"), cost, yes: _("Remove") })) return;
    await this.mailbox.changeResults(token, (results) => results.filter((result) => result.id !== id));
    this.app.navigation.goToFragment(fragmentOf(token), true);
  }

  async #follow(address: Address): Promise<void> {
    this.#visit.abort();
    this.#visit = new AbortController();
    const until = this.#visit.signal;
    this.screen.value = { name: "waiting" };
    this.isStartingRace.value = false;
    // Back may have come while a dialog was open, and that belongs to the screen that is left.
    this.pasting.isOpen.value = false;
    this.app.notices.question.peek()?.answer(false);
    const screen = await this.#screenFor(address, until).catch((error): Screen => {
      refusal(error);
      return { name: "broken" };
    });
    if (until.aborted) return;
    // An address may only lead on to another, which Back then skips.
    if (typeof screen === "string") this.app.navigation.goToFragment(screen, true);
    else this.screen.value = screen;
    if (address.view === "paste") this.pasting.isOpen.value = true;
  }

  /** Or the fragment to go on to. */
  async #screenFor(address: Address, until: AbortSignal): Promise<Screen | string> {
    switch (address.view) {
      case "new":
        return this.#making(undefined, until);
      case "paste":
        return "";
      case "back": {
        const answer = answerTo(this.mailbox.all, address.token);
        return answer ? fragmentOf(answer.token) : this.#making(this.mailbox.get(address.token), until);
      }
      case "of":
        return await this.#challenge(address.token, address.result, until);
      case "game":
        return await this.#raceOnPastGame(address.id, until);
      case "sealed":
        return await (isLetter(address.sealed)
          ? this.#letter(address.sealed, until)
          : this.#play(address.sealed, until));
    }
  }

  #making(answered: Challenge | undefined, until: AbortSignal): Screen {
    const { app, mailbox } = this;
    const lock = async (rules: Rules, secret: string) => {
      const after = answered?.token ?? null;
      const madeInAnotherTab = after && answerTo(mailbox.all, after)?.token;
      const token = madeInAnotherTab || await mailbox.create(rules.name, { after }, secret, { until });
      app.navigation.goToFragment(fragmentOf(token), Boolean(after));
    };
    // Both games of a round have the same rules, so only a new round can have others.
    const isMidRound = answered && (answered.match?.toBeat ?? null) === null;
    const rules = answered && rulesOf(answered);
    const maker = new Maker(app, this.mode, {
      action: _("Make link"),
      rules,
      fixedRules: () => isMidRound ? rules : null,
      lock,
    });
    maker.begin();
    return { name: "making", maker, answered };
  }

  /** The address stays as it came, so that it can be copied into another browser. */
  async #letter(sealed: string, until: AbortSignal): Promise<Screen | string> {
    const [letter] = await this.mailbox.receive([sealed], { until });
    if (letter?.result) return this.#challenge(letter.result.token, letter.result.id, until);
    return letter?.challenge ? this.#play(letter.challenge, until) : { name: "broken" };
  }

  async #play(token: string, until: AbortSignal): Promise<Screen | string> {
    const { app, mailbox, mode } = this;
    const own = await mailbox.ownGame(token);
    const challenge = await mailbox.withOwnDaily(token);
    const isBegunHere = own && isBegun(own);
    if (challenge?.day && !isBegunHere && isKnown(challenge)) return fragmentOf(token);
    const page = challenge?.day && !isBegunHere && await pageOfDay(app, challenge.rules, challenge.day);
    if (page) {
      if (!until.aborted) app.navigation.redirect(page);
      return { name: "waiting" };
    }
    const { rules } = own ?? challenge ?? await app.api.request("play", { token }, { until });
    if (until.aborted) return { name: "waiting" };
    const record = own ??
      newRecord(mode.id, rules, app.clock.time(), { token, difficulty: this.#difficultyFor(challenge) });
    return { name: "playing", round: new Round(app, mailbox, record, until) };
  }

  #difficultyFor(challenge: Challenge | undefined): Difficulty {
    const match = challenge?.match;
    if (!match || match.toBeat === null) return lastDifficulty(this.app, this.mode);
    return match.easy ? "easy" : "normal";
  }

  async #challenge(token: string, resultId: string | undefined, until: AbortSignal): Promise<Screen | string> {
    const { app, mailbox } = this;
    const challenge = await mailbox.withOwnDaily(token);
    if (!challenge || until.aborted) return token;
    const result = challenge.results.find(({ id }) => id === resultId);
    if (result) {
      const game = gameOf(challenge, result);
      const reviewed = { ...game, guesser: result.mine ? "you" as const : "friend" as const };
      const review = isKnown(challenge) && game.turns.length
        ? new GameReview(app, rulesOf(game), reviewed, { record: game, isStored: false })
        : null;
      until.addEventListener("abort", () => review?.close());
      return { name: "theirs", token, result: result.id, review };
    }
    const invitation = invitationTo(challenge, mailbox.get(challenge.after));
    const link = new SealedLink(app, invitation.content, until);
    link.await();
    return { name: "link", token, invitation, link, results: new Results(app, mailbox, token, until) };
  }

  /** A race on the code of a game against the computer. */
  async #raceOnPastGame(id: string, until: AbortSignal): Promise<string> {
    const { app, mailbox } = this;
    const record = await app.store.games.get(id);
    if (!record?.secret) return "";
    const first = await firstGameLike(app, record);
    const results = first ? [resultOf(first, app.prefs.get(KEYS.name))] : [];
    const sent = raceOn(mailbox.all, first ?? record);
    const details = { race: true, day: record.day, results };
    return fragmentOf(sent?.token ?? await mailbox.create(record.rules, details, record.secret, { until }));
  }
}
