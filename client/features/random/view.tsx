import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import { isBegun } from "../../model/records.ts";
import { tally } from "../../model/tally.ts";
import { _ } from "../../platform/text.ts";
import { Button, Tool } from "../../ui/controls.tsx";
import { Tallies } from "../../ui/tallies.tsx";
import { Heading } from "../play/heading.tsx";
import { ChallengeLink, countedGuesses, Result, ShareButtons } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";
import { Picker, RulesDialog } from "../setup/picker.tsx";
import type { RandomPage } from "./controller.ts";
import { JuniorView } from "./junior.tsx";

interface GameProps {
  page: RandomPage;
  table: Table;
}

function RandomResult({ page, table }: GameProps): VNode {
  const { record } = table;
  const { history } = page;
  const actions = (
    <>
      <Button look="primary" onClick={() => page.play(record.rules)}>{_("New game")}</Button>
      <ShareButtons table={table} />
    </>
  );
  return (
    <Result table={table} actions={actions} links={<ChallengeLink record={record} />}>
      {history && <Tallies tally={tally(history)} latest={countedGuesses(record)} />}
    </Result>
  );
}

function RandomGame({ page, table }: GameProps): VNode {
  const { mode, choice } = page;
  const hasBegun = isBegun(table.record);
  const otherRules = (
    <Tool icon="pegs" look="leading" onClick={() => choice.isDialogOpen.value = true}>{_("More rules")}</Tool>
  );
  return (
    <>
      <TableView
        table={table}
        choices={mode.picks_rules && !hasBegun && <Picker choice={choice} entry={table.entry} />}
        tools={mode.picks_rules && hasBegun && otherRules}
        result={<RandomResult page={page} table={table} />}
      />
      <RulesDialog choice={choice} rules={table.rules} />
    </>
  );
}

export function RandomView({ page }: { page: RandomPage }): VNode | null {
  const { table, mode } = page;
  if (!table) return null;
  return (
    <>
      <Heading subtitle={facts.kinds[table.rules.kind].title} />
      {mode.wordless
        ? <JuniorView table={table} onAgain={() => page.play(mode.rules)} />
        : <RandomGame page={page} table={table} />}
    </>
  );
}
