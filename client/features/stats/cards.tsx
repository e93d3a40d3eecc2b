/** A card for each mode that has counted games, and one each for duels and puzzles. */

import type { VNode } from "preact";
import { OUTCOMES, scoreAgainst } from "../../model/duel-records.ts";
import { facts } from "../../model/facts.ts";
import { groupBy, range } from "../../model/lists.ts";
import { counts, type GameRecord, isLate, isOver, LIVE } from "../../model/records.ts";
import { bestCount, puzzleTally, type Tally, tally } from "../../model/tally.ts";
import type { Mode } from "../../model/types.ts";
import { _, decimal, figure, utcDate } from "../../platform/text.ts";
import { ColumnChart, DataTable, FigureRow, type Value } from "../../ui/charts.tsx";

const RECENT_DAYS = 7;
const FEWEST_COLUMNS = 8;

type Row = [string, ...Value[]];

function tallyNames(): string[] {
  return [_("Played"), _("Won"), _("Average"), _("Best")];
}

function tallyValues({ played, won, average, best }: Tally): Value[] {
  return [played, won, average === null ? null : decimal(average, 2), best];
}

function Wins({ tally: { won, histogram } }: { tally: Tally }): VNode | null {
  const bars = range(1, Math.max(histogram.length, FEWEST_COLUMNS))
    .map((guesses) => ({ label: figure(guesses), value: histogram[guesses - 1] ?? 0 }));
  return won ? <ColumnChart title={_("Wins by number of guesses")} bars={bars} /> : null;
}

function ByRules({ records }: { records: GameRecord[] }): VNode {
  const groups = [...groupBy(records.filter(counts), ({ rules }) => rules)].sort(([a], [b]) => a.localeCompare(b));
  const rows = groups.map(([name, games]): Row => [facts.rules[name].description, ...tallyValues(tally(games))]);
  return <DataTable caption={_("By rules")} columns={[_("Rules"), ...tallyNames()]} rows={rows} />;
}

function dayRow(day: string, attempts: GameRecord[]): Row {
  const counted = attempts.filter(counts);
  const first = counted.length ? bestCount(counted) ?? _("Lost") : null;
  return [utcDate(day, { day: "numeric", month: "short" }), first, bestCount(attempts)];
}

function ByDay({ records }: { records: GameRecord[] }): VNode {
  const onTime = records.filter((record) => isOver(record) && !isLate(record));
  const latestFirst = [...groupBy(onTime, ({ day }) => day ?? "")].sort(([a], [b]) => b.localeCompare(a));
  const rows = latestFirst.slice(0, RECENT_DAYS).map(([day, attempts]) => dayRow(day, attempts));
  return <DataTable caption={_("Latest days")} columns={[_("Day"), _("First attempt"), _("Best")]} rows={rows} />;
}

export function ModeCard({ mode, records }: { mode: Mode; records: GameRecord[] }): VNode | null {
  if (mode.has_clues) return <PuzzleCard mode={mode} records={records.filter(counts)} />;
  const counted = tally(records);
  if (!counted.played) return null;
  return (
    <section class="card" id={`stats-${mode.id}`}>
      <h2>{mode.title}</h2>
      <FigureRow figures={tallyNames().map((name, index) => [name, tallyValues(counted)[index]])} />
      <details>
        <summary>{_("More figures")}</summary>
        <div class="stack">
          <Wins tally={counted} />
          {mode.replays && <ByDay records={records} />}
          {mode.picks_rules && <ByRules records={records} />}
        </div>
      </details>
    </section>
  );
}

export function DuelCard({ records }: { records: GameRecord[] }): VNode | null {
  const rows = [...Object.values(facts.opponents), facts.modes[LIVE]].map(({ id, title }): Row => {
    const score = scoreAgainst(records, id);
    return [title, ...OUTCOMES.map((outcome) => score[outcome])];
  });
  if (!rows.some(([_title, ...counts]) => counts.some(Boolean))) return null;
  return (
    <section class="card" id="stats-duel">
      <h2>{facts.modes.duel.title}</h2>
      <DataTable columns={[_("Opponent"), _("Wins"), _("Draws"), _("Losses")]} rows={rows} />
    </section>
  );
}

export function PuzzleCard({ mode, records }: { mode: Mode; records: GameRecord[] }): VNode | null {
  const { tried, solved, unhelped, topLevel } = puzzleTally(records);
  if (!tried) return null;
  return (
    <section class="card" id={`stats-${mode.id}`}>
      <h2>{mode.title}</h2>
      <FigureRow
        figures={[[_("Tried"), tried], [_("Solved"), solved], [_("Without help"), unhelped], [
          _("Top level"),
          topLevel,
        ]]}
      />
    </section>
  );
}
