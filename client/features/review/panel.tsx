/** The review's opening: a game at a glance. */

import type { VNode } from "preact";
import type { NoSkill } from "../../model/skill.ts";
import type { Review } from "../../model/types.ts";
import { _, sentences } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { CodeList } from "../../ui/board/pieces.tsx";
import { BarChart, FigureRow, type Value } from "../../ui/charts.tsx";
import { OfferLink } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { RetryView } from "./retry-view.tsx";
import type { GameReview } from "./review.ts";
import { reviewedRow } from "./rows.tsx";

interface VerdictProps {
  review: GameReview;
  result: Review;
}

function noSkillWords(why: NoSkill): string {
  const words = {
    resigned: _("A resigned game gets no skill."),
    helped: _("A game with help gets no skill."),
    replayed: _("A further attempt at the same secret gets no skill, and no verdict on luck."),
  };
  return words[why];
}

function AllFigures({ review: { rules, tellsOfLuck }, result }: VerdictProps): VNode {
  const narrowings = result.turns.flatMap(({ before, after }, row) =>
    after < before ? [{ label: _("After {number}", { number: row + 1 }), value: after }] : []
  );
  const bars = [{ label: _("Start"), value: rules.codes }, ...narrowings];
  const meanings = sentences(
    _("Par is how many guesses perfect play needs on average. Weaker choices add to it."),
    _("Luck, which is how the replies happened to fall, adds to it or takes from it."),
    _("Skill is par as a share of par and choices together, so perfect play has 100."),
    result.pool === "fitting" && _("On hard, perfect play too has only the guesses that fit."),
  );
  return (
    <details>
      <summary>{_("The figures")}</summary>
      <div class="stack">
        {tellsOfLuck && (
          <p class="summary">{result.summary_lines.map((term) => <span key={term}>{`${term} `}</span>)}</p>
        )}
        {tellsOfLuck && <p class="quiet">{meanings}</p>}
        <BarChart title={_("Options left")} bars={bars} scale={(value) => Math.log(2 * value)} />
        <p class="count-name">{_("The coach’s guesses at this secret")}</p>
        <CodeList rules={rules} codes={result.coach_guesses} />
      </div>
    </details>
  );
}

function Verdict({ review, result }: VerdictProps): VNode {
  const { noSkill, tellsOfLuck } = review;
  const { skill, turning_point: turningPoint } = result;
  const figures: [string, Value][] = [];
  if (skill !== null && !noSkill) figures.push([_("Skill"), skill]);
  if (tellsOfLuck) figures.push([_("Luck"), result.luck_word]);
  figures.push([_("Coach’s guesses"), result.coach_guesses.length]);
  const remarks = sentences(
    noSkill && noSkillWords(noSkill),
    !result.exact && _("These figures are estimates."),
    _("Tap a row for more."),
  );
  return (
    <>
      <div class="verdict">
        <FigureRow figures={figures} />
        {tellsOfLuck && (
          <p>
            {result.turning_comment}
            {turningPoint && <OfferLink label={_("Show me")} take={() => review.open(turningPoint)} />}
          </p>
        )}
      </div>
      <p class="quiet">{remarks}</p>
      <AllFigures review={review} result={result} />
    </>
  );
}

function Awaited({ review }: { review: GameReview }): VNode {
  const { job, keptSkill } = review;
  const status = job.refusal.value?.message || job.wait.value || _("The coach is weighing the guesses…");
  return (
    <>
      {keptSkill !== null && (
        <p>
          <b>{_("Skill {skill}", { skill: keptSkill })}</b>
        </p>
      )}
      <p class="quiet" role="status">
        {status}
        {job.refusal.value?.isTimeout && <OfferLink label={_("Ask again")} take={() => review.ask()} />}
      </p>
    </>
  );
}

export function ReviewPanel({ review }: { review: GameReview }): VNode {
  const result = review.job.result.value;
  const retry = review.retry.value;
  const retryTitle = () => _("Try guess {number} again", { number: (retry?.game.turns.length ?? 0) + 1 });
  return (
    <>
      <h2>{_("Move review")}</h2>
      {result ? <Verdict review={review} result={result} /> : <Awaited review={review} />}
      {retry && (
        <Dialog id="aside" title={retryTitle()} closesOnBack onClose={() => review.endRetry()}>
          <RetryView retry={retry} />
        </Dialog>
      )}
    </>
  );
}

/** For a game that is not on the page's own board. */
export function ReviewWithBoard({ review }: { review: GameReview }): VNode {
  return (
    <>
      <ReviewPanel review={review} />
      <Board rules={review.rules} turns={review.game.turns} lookOf={(row) => reviewedRow(review, row)} />
    </>
  );
}
