/** A whole game in figures, for whoever asks. */

import type { VNode } from "preact";
import type { Review } from "../../model/types.ts";
import { _, sentences } from "../../platform/text.ts";
import { CodeList } from "../../ui/board/pieces.tsx";
import { BarChart, FigureRow, type Value } from "../../ui/charts.tsx";
import { IconButton } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { type GameReview, noSkillWords } from "./review.ts";

function Figures({ review, result }: { review: GameReview; result: Review }): VNode {
  const { rules, skill, noSkill, tellsOfLuck } = review;
  const figures: [string, Value][] = [];
  if (skill !== null) figures.push([_("Skill"), skill]);
  if (tellsOfLuck) figures.push([_("Luck"), result.luck_word]);
  figures.push([_("Coach’s guesses"), result.coach_guesses.length]);
  const narrowings = result.turns.flatMap(({ before, after }, row) =>
    after < before ? [{ label: _("After {number}", { number: row + 1 }), value: after }] : []
  );
  const bars = [{ label: _("Start"), value: rules.codes }, ...narrowings];
  const remarks = sentences(noSkill && noSkillWords(noSkill), !result.exact && _("These figures are estimates."));
  const meanings = sentences(
    _("Par is how many guesses perfect play needs on average. Weaker choices add to it."),
    _("Luck, which is how the replies happened to fall, adds to it or takes from it."),
    _("Skill is par as a share of par and choices together, so perfect play has 100."),
    result.pool === "fitting" && _("On hard, perfect play too has only the guesses that fit."),
  );
  return (
    <>
      <FigureRow figures={figures} />
      {remarks && <p class="quiet">{remarks}</p>}
      {tellsOfLuck && <p class="summary">{result.summary_lines.map((term) => <span key={term}>{`${term} `}</span>)}</p>}
      {tellsOfLuck && <p class="quiet">{meanings}</p>}
      <BarChart title={wordsOf(rules).leftTitle} bars={bars} scale={(value) => Math.log(2 * value)} />
      <p class="count-name">{_("How the coach would have played")}</p>
      <CodeList rules={rules} codes={result.coach_guesses} />
    </>
  );
}

export function FiguresButton({ review }: { review: GameReview }): VNode | null {
  const { showsFigures } = review;
  const result = review.job.result.value;
  if (!result) return null;
  return (
    <>
      <IconButton icon="stats" label={_("The figures")} onClick={() => showsFigures.value = true} />
      {showsFigures.value && (
        <Dialog id="figures" title={_("The figures")} onClose={() => showsFigures.value = false}>
          <Figures review={review} result={result} />
        </Dialog>
      )}
    </>
  );
}
