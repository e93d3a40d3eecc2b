/** Whether the player's skill is growing, and which techniques they miss. */

import type { VNode } from "preact";
import { type GameRecord, isOwn } from "../../model/records.ts";
import { FEWEST_GAMES_FOR_A_TREND, missedTechniques, skillsIn, trendOf } from "../../model/skill.ts";
import { _, ngettext } from "../../platform/text.ts";
import { BarChart, LineChart } from "../../ui/charts.tsx";
import { LinkButton } from "../../ui/controls.tsx";
import { TechniqueLink } from "../../ui/steps.tsx";

const MISSES_SHOWN = 4;
const PERFECT = 100;

function Trend({ skills }: { skills: number[] }): VNode {
  const trend = trendOf(skills);
  if (!trend) {
    const needed = ngettext(
      "Finish {count} more game without help, and not on easy, to see how your skill is changing.",
      "Finish {count} more games without help, and not on easy, to see how your skill is changing.",
      FEWEST_GAMES_FOR_A_TREND - skills.length,
    );
    return <p>{needed}</p>;
  }
  const { direction, recent, earlier, span, points } = trend;
  const verdicts = {
    steady: _("Your skill is holding steady."),
    growing: _("Your skill is growing."),
    dipping: _("Your skill has dipped a little lately."),
  };
  const values = { recent, earlier, span };
  const figures = _("It is {recent} over your last {span} games, against {earlier} in the {span} before.", values);
  return (
    <>
      <p>
        <b>{verdicts[direction]}</b> {figures}
      </p>
      <LineChart title={_("Skill, game by game")} values={points} most={PERFECT} />
      <p class="quiet">{_("Skill leaves luck out, and perfect play has 100. Practice counts too.")}</p>
    </>
  );
}

/** The games come oldest first. */
export function SkillCard({ finished }: { finished: GameRecord[] }): VNode {
  const bars = missedTechniques(finished).slice(0, MISSES_SHOWN)
    .map(({ technique, times }) => ({ label: <TechniqueLink technique={technique} />, value: times }));
  const hasCostly = finished.some((record) => record.review?.costly?.length && isOwn(record));
  return (
    <section class="card" id="trend">
      <h2>{_("Your skill")}</h2>
      <Trend skills={skillsIn(finished)} />
      {bars.length > 0 && <BarChart title={_("Techniques most often missed")} bars={bars} />}
      {hasCostly && <LinkButton href="/puzzles/yours">{_("Train on your costly moves")}</LinkButton>}
    </section>
  );
}
