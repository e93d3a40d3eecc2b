import type { VNode } from "preact";
import { facts, rulesOf } from "../../model/facts.ts";
import { isBegun } from "../../model/records.ts";
import { tally } from "../../model/tally.ts";
import { _, decimal, notes } from "../../platform/text.ts";
import { Button, Icon, Link, LinkButton } from "../../ui/controls.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import { Heading } from "../play/heading.tsx";
import { ChallengeItem, Result, ShareButtons } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";
import { RulesChip, RulesDialog } from "../setup/picker.tsx";
import type { RandomPage } from "./controller.ts";

interface GameProps {
  page: RandomPage;
  table: Table;
}

function SoFar({ page }: { page: RandomPage }): VNode {
  const { played, won, average } = tally(page.history ?? []);
  const figures = notes(
    won > 0 && _("Won {won} of {played}", { won, played }),
    average !== null && played > 1 && _("Average {average}", { average: decimal(average, 1) }),
  );
  return (
    <Link class="so-far" href="/stats">
      <span>{figures}</span>
      <b>
        {_("Stats")}
        <Icon name="next" />
      </b>
    </Link>
  );
}

function RandomResult({ page, table }: GameProps): VNode {
  const actions = (
    <>
      <ShareButtons table={table} />
      <Button look="primary" onClick={() => page.play(table.record.rules)}>{_("New game")}</Button>
    </>
  );
  return (
    <Result table={table} actions={actions}>
      <SoFar page={page} />
    </Result>
  );
}

function Presets({ kind }: { kind: string }): VNode {
  const presets = Object.values(facts.modes).filter((mode) => mode.preset && rulesOf(mode).kind === kind);
  return (
    <>
      {presets.map(({ id, title, path }) => (
        <LinkButton key={id} look="plain" href={path}>
          {title}
          <Icon name="next" />
        </LinkButton>
      ))}
    </>
  );
}

export function RandomView({ page }: { page: RandomPage }): VNode | null {
  const { app, table, mode, choice } = page;
  if (!table) return null;
  const { rules, record } = table;
  const hasChip = mode.picks_rules && !isBegun(record) && !table.hasEnded;
  const subtitle = notes(facts.kinds[rules.kind].title, mode.picks_rules && !hasChip && rules.description);
  return (
    <>
      <Heading
        app={app}
        table={table}
        subtitle={subtitle}
        chip={hasChip && <RulesChip choice={choice} rules={rules} />}
      >
        {mode.picks_rules && (
          <MenuItem icon="pegs" onClick={() => choice.isDialogOpen.value = true}>{_("Rules")}</MenuItem>
        )}
        <ChallengeItem table={table} />
      </Heading>
      <TableView table={table} result={<RandomResult page={page} table={table} />} />
      <RulesDialog choice={choice} rules={rules}>
        <Presets kind={rules.kind} />
      </RulesDialog>
    </>
  );
}
