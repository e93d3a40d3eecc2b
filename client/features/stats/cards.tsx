/** A card for each mode that counts, and one for puzzles. */

import type { VNode } from "preact";
import { streaks } from "../../model/dailies.ts";
import { facts } from "../../model/facts.ts";
import { groupBy } from "../../model/lists.ts";
import { counts, type GameRecord, isLate, isOver } from "../../model/records.ts";
import { bestCount, puzzleTally, tally } from "../../model/tally.ts";
import type { Mode } from "../../model/types.ts";
import { _, utcDate } from "../../platform/text.ts";
import { DataTable, FigureRow, type Value } from "../../ui/charts.tsx";
import { LinkButton } from "../../ui/controls.tsx";
import { Tallies, tallyNames, tallyValues } from "../../ui/tallies.tsx";

const RECENT_DAYS = 7;

type Row = [string, ...Value[]];

function ByRules({ records }: { records: GameRecord[] }): VNode {
  const groups = [...groupBy(records.filter(counts), ({ rules }) => rules)].sort(([a], [b]) => a.localeCompare(b));
  const rows = groups.map(([name, games]): Row => [facts.rules[name].description, ...tallyValues(tally(games))]);
  return <DataTable caption={_("By variant")} columns={[_("Rules"), ...tallyNames()]} rows={rows} />;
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

export function ModeCard({ mode, records, today }: { mode: Mode; records: GameRecord[]; today: string }): VNode {
  const counted = tally(records);
  return (
    <section class="card" id={`stats-${mode.id}`}>
      <h2>{mode.title}</h2>
      <Tallies tally={counted} streaks={mode.streak ? streaks(records, today) : undefined} />
      {mode.replays && <ByDay records={records} />}
      {mode.picks_rules && <ByRules records={records} />}
      {!counted.played && (
        <div class="buttons">
          <LinkButton href={mode.path}>{_("Play one")}</LinkButton>
        </div>
      )}
    </section>
  );
}

export function PuzzleCard({ records }: { records: GameRecord[] }): VNode | null {
  const { tried, solved, unhelped, topLevel } = puzzleTally(records);
  if (!tried) return null;
  return (
    <section class="card" id="stats-puzzle">
      <h2>{facts.modes.puzzle.title}</h2>
      <FigureRow
        figures={[[_("Tried"), tried], [_("Solved"), solved], [_("Without help"), unhelped], [
          _("Top level"),
          topLevel,
        ]]}
      />
    </section>
  );
}
