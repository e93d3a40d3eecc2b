/** A mode's stats, as they stand under a result and on the stats page. */

import type { VNode } from "preact";
import type { Streaks } from "../model/dailies.ts";
import { range } from "../model/lists.ts";
import type { Tally } from "../model/tally.ts";
import { _, decimal, figure } from "../platform/text.ts";
import { ColumnChart, FigureRow, type Value } from "./charts.tsx";

const FEWEST_COLUMNS = 8;

export function tallyNames(): string[] {
  return [_("Played"), _("Won"), _("Average"), _("Best")];
}

export function tallyValues({ played, won, average, best }: Tally): Value[] {
  return [played, won, average === null ? null : decimal(average, 2), best];
}

interface TalliesProps {
  tally: Tally;
  streaks?: Streaks;
  /** The guesses of the latest game, if it is a counted win. Its column is lit. */
  latest?: number;
}

export function Tallies({ tally, streaks, latest }: TalliesProps): VNode {
  const values = tallyValues(tally);
  const figures = tallyNames().map((name, index): [string, Value] => [name, values[index]]);
  if (streaks) figures.push([_("Current streak"), streaks.current], [_("Longest streak"), streaks.longest]);
  const bars = range(1, Math.max(tally.histogram.length, FEWEST_COLUMNS)).map((guesses) => ({
    label: figure(guesses),
    value: tally.histogram[guesses - 1] ?? 0,
    note: guesses === latest && _("with this game"),
  }));
  return (
    <>
      <FigureRow figures={figures} />
      {tally.won > 0 && <ColumnChart title={_("Wins by number of guesses")} bars={bars} />}
    </>
  );
}
