/** The coach's summary of each game. One that ended with no connection is owed it, and gets it on a later page. */

import { rulesOf } from "../../model/facts.ts";
import { type GameRecord, guessesOf } from "../../model/records.ts";
import { summaryOf } from "../../model/skill.ts";
import type { Clue, Difficulty, Review, Rules, Schemas } from "../../model/types.ts";
import { QUIETLY, type Refusal, refusal, type Waiting } from "../../platform/api.ts";
import type { App } from "../../platform/app.ts";
import { KEYS } from "../../storage/keys.ts";

const MOST_TIMEOUTS = 5;

export interface Reviewed {
  secret: string | null;
  turns: Pick<Clue, "guess">[];
  difficulty?: Difficulty;
  hard?: boolean;
  /** Whom the sentences speak of. */
  guesser?: Schemas["ReviewBody"]["player"];
}

export function askForReview(app: App, rules: Rules, game: Reviewed, waiting: Waiting): Promise<Review> {
  const { secret, turns, difficulty, hard, guesser } = game;
  return app.api.request("review", {
    rules: rules.name,
    colours: rules.colours.length ? rules.colours : null,
    secret: secret ?? "",
    guesses: turns.map((turn) => turn.guess),
    difficulty,
    hard,
    player: guesser,
  }, waiting);
}

export function oweSummary({ prefs }: App, { id }: GameRecord): void {
  prefs.set(KEYS.isOwedReview.of(id), true);
}

function forgive({ prefs }: App, id: string): void {
  prefs.drop(KEYS.isOwedReview.of(id));
  prefs.drop(KEYS.reviewTimeouts.of(id));
}

export async function keepSummary(app: App, record: GameRecord, review: Review): Promise<void> {
  // Another tab or an import may have put a different game under its id.
  const isSame = (stored: GameRecord) => guessesOf(stored).join() === guessesOf(record).join();
  await app.store.games.update(record, (stored) => isSame(stored) ? { ...stored, review: summaryOf(review) } : stored);
  forgive(app, record.id);
}

/** A coach who ran out of time may only have been busy, so a few later pages ask again. */
export function noteRefusal(app: App, { id }: GameRecord, refused: Refusal): void {
  const timeouts = app.prefs.get(KEYS.reviewTimeouts.of(id)) + 1;
  const isOwed = app.prefs.get(KEYS.isOwedReview.of(id));
  if (refused.isTimeout && isOwed && timeouts < MOST_TIMEOUTS) app.prefs.set(KEYS.reviewTimeouts.of(id), timeouts);
  else forgive(app, id);
}

/** One game at a time, and none but those owed: a player's history is never sent. */
export async function fetchOwedSummaries(app: App): Promise<void> {
  for (const id of app.prefs.idsIn(KEYS.isOwedReview)) {
    const record = await app.store.games.get(id);
    if (record?.secret && !record.review) {
      await askForReview(app, rulesOf(record), record, QUIETLY).then(
        (review) => keepSummary(app, record, review),
        (error) => noteRefusal(app, record, refusal(error)),
      );
    } else if (app.store.session.isReading.value) {
      forgive(app, id);
    }
  }
}
