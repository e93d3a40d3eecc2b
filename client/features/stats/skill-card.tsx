/** Whether the player's skill is growing, and which techniques they miss. */

import type { VNode } from "preact";
import { mean } from "../../model/lists.ts";
import { type GameRecord, isOwn } from "../../model/records.ts";
import {
  FEWEST_GAMES_FOR_A_TREND,
  missedTechniques,
  PERFECT_SKILL,
  skillsIn,
  type Trend,
  trendOf,
} from "../../model/skill.ts";
import { _, ngettext } from "../../platform/text.ts";
import { BarChart, LineChart } from "../../ui/charts.tsx";
import { LinkButton } from "../../ui/controls.tsx";
import { classes } from "../../ui/hooks.ts";
import { SkillMeter } from "../../ui/skill-meter.tsx";
import { PracticeLink } from "../../ui/reasons/steps.tsx";

const MISSES_SHOWN = 4;

function TrendLine({ trend: { direction, recent, earlier, span } }: { trend: Trend }): VNode {
  const verdicts = {
    steady: _("Your skill is holding steady."),
    growing: _("Your skill is growing."),
    dipping: _("Your skill has dipped a little lately."),
  };
  const values = { recent, earlier, span };
  return (
    <p>
      <b>{verdicts[direction]}</b> {_("Last {span} games: {recent}. Before that: {earlier}.", values)}
    </p>
  );
}

function neededWords(games: number): string {
  return ngettext(
    "{count} more game without help or easy will show a trend.",
    "{count} more games without help or easy will show a trend.",
    FEWEST_GAMES_FOR_A_TREND - games,
  );
}

/** The games come oldest first. */
export function SkillCard({ finished }: { finished: GameRecord[] }): VNode {
  const skills = skillsIn(finished);
  const trend = trendOf(skills);
  const bars = missedTechniques(finished).slice(0, MISSES_SHOWN)
    .map(({ technique, times }) => ({ label: <PracticeLink technique={technique} />, value: times }));
  const hasCostly = finished.some((record) => record.review?.costly?.length && isOwn(record));
  return (
    <section class="card" id="trend">
      <h2 class={classes(skills.length > 0 && "unseen")}>{_("Your skill")}</h2>
      {skills.length > 0 && <SkillMeter skill={trend?.recent ?? Math.round(mean(skills))} />}
      {trend ? <TrendLine trend={trend} /> : <p>{neededWords(skills.length)}</p>}
      {trend && <LineChart title={_("Skill, game by game")} values={trend.points} most={PERFECT_SKILL} />}
      <details>
        <summary>{_("What goes into it")}</summary>
        <div class="stack">
          <p class="quiet">{_("Skill leaves luck out, and perfect play has 100. Practice counts too.")}</p>
          {bars.length > 0 && <BarChart title={_("Techniques most often missed")} bars={bars} />}
        </div>
      </details>
      {hasCostly && <LinkButton href="/puzzles/yours">{_("Train on your costly moves")}</LinkButton>}
    </section>
  );
}
