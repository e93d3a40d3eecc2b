/** The streak and the week of each daily that has been played. */

import type { VNode } from "preact";
import { streaks } from "../../model/dailies.ts";
import { dailyModes } from "../../model/facts.ts";
import { counts, type GameRecord } from "../../model/records.ts";
import type { Mode } from "../../model/types.ts";
import { weekOf } from "../../model/week.ts";
import { _ } from "../../platform/text.ts";
import { FigureRow } from "../../ui/charts.tsx";
import { Week } from "../../ui/week.tsx";

interface StreaksProps {
  records: GameRecord[];
  today: string;
}

function Streak({ mode, records, today }: StreaksProps & { mode: Mode }): VNode {
  const { current, longest } = streaks(records, today);
  return (
    <div class="daily-streak" role="group" aria-label={_("Streak: {title}", { title: mode.title })}>
      <div>
        <h3>{mode.title}</h3>
        <Week days={weekOf(records, today)} today={today} />
      </div>
      <FigureRow figures={[[_("Now"), current], [_("Longest"), longest]]} />
    </div>
  );
}

export function StreaksCard({ records, today }: StreaksProps): VNode | null {
  const ofMode = ({ id }: Mode) => records.filter(({ mode }) => mode === id);
  const played = dailyModes().filter((mode) => ofMode(mode).some(counts));
  if (!played.length) return null;
  return (
    <section class="card" id="streaks">
      <h2>{_("Streaks")}</h2>
      {played.map((mode) => <Streak key={mode.id} mode={mode} records={ofMode(mode)} today={today} />)}
    </section>
  );
}
