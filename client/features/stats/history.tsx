/** The list of past games, each of which opens with its review. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isDuel, outcomeOf } from "../../model/duel-records.ts";
import { facts, modeOf, rulesOf } from "../../model/facts.ts";
import { isPadlock } from "../../model/puzzles.ts";
import { attemptOf, type GameRecord, isLate, isShared } from "../../model/records.ts";
import { _, notes } from "../../platform/text.ts";
import { IsPadlock } from "../../ui/board/board.tsx";
import { Button } from "../../ui/controls.tsx";
import { conditions, dateOf, shortOutcome, sideNames, unusualRules } from "../../ui/words/games.ts";
import { DuelReviewScreen } from "../duel/reviews-view.tsx";
import { DuelReviews } from "../duel/reviews.ts";
import type { Coach } from "../review/coach.tsx";
import { CoachScreen } from "../review/screen.tsx";
import type { StatsPage } from "./controller.ts";

const GAMES_AT_FIRST = 4;
const GAMES_AT_ONCE = 12;

function details(record: GameRecord): string {
  const { puzzle, player } = record;
  return notes(
    dateOf(record),
    puzzle && _("level {level}", { level: puzzle.level }),
    player !== undefined && _("player {player} guessing", { player }),
    isDuel(record) && !isShared(record) && sideNames(record)[1],
    isLate(record) && _("after its day"),
    (puzzle && facts.puzzles[record.rules]) || unusualRules(record),
    attemptOf(record) > 1 && _("attempt {number}", { number: attemptOf(record) }),
    ...conditions(record),
  );
}

interface PastGameProps {
  page: StatsPage;
  record: GameRecord;
  coach: Coach | DuelReviews | null;
}

export function PastGame({ page, record, coach }: PastGameProps): VNode {
  const about = notes(shortOutcome(record), details(record));
  const close = () => page.closePastGame();
  if (coach instanceof DuelReviews) {
    return <DuelReviewScreen reviews={coach} about={notes(shortOutcome(record), dateOf(record))} onClose={close} />;
  }
  return (
    <IsPadlock.Provider value={Boolean(record.puzzle) && isPadlock(rulesOf(record))}>
      <CoachScreen record={record} coach={coach} about={about} onClose={close} />
    </IsPadlock.Provider>
  );
}

/** The games come oldest first. */
export function History({ page, finished }: { page: StatsPage; finished: GameRecord[] }): VNode {
  const [shown, setShown] = useState(GAMES_AT_FIRST);
  return (
    <section class="card">
      <h2>{_("Past games")}</h2>
      <ul class="history">
        {finished.slice(-shown).reverse().map((record) => (
          <li key={record.id}>
            <button type="button" onClick={() => page.openPastGame(record)}>
              <span>
                <b>{modeOf(record).title}</b>
                <span class="quiet">{details(record)}</span>
              </span>
              <span class={`outcome ${isDuel(record) ? outcomeOf(record) : record.status}`}>
                {shortOutcome(record)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {shown < finished.length && (
        <Button onClick={() => setShown(shown + GAMES_AT_ONCE)}>{_("Show more games")}</Button>
      )}
    </section>
  );
}
