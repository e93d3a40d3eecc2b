import type { VNode } from "preact";
import { monthOf } from "../../model/days.ts";
import { facts, rulesOf } from "../../model/facts.ts";
import { isBegun } from "../../model/records.ts";
import { _ } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { Button, LinkButton } from "../../ui/controls.tsx";
import { Notice } from "../../ui/frame.tsx";
import { numberAndDate } from "../../ui/words/games.ts";
import { Heading } from "../play/heading.tsx";
import { ChallengeLink, Result, ShareButtons } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";
import { Calendar } from "./calendar.tsx";
import type { ArchivePage } from "./controller.ts";

function ArchiveResult({ page, table, day }: { page: ArchivePage; table: Table; day: string }): VNode {
  const again = isBegun(page.nextAttempt(day, true)) ? _("Continue your replay") : _("Play again");
  const actions = (
    <>
      <LinkButton look="primary" href={`${page.mode.path}?month=${monthOf(day)}`}>{_("Calendar")}</LinkButton>
      <Button onClick={() => page.open(page.nextAttempt(day, true))}>{again}</Button>
      <ShareButtons table={table} />
    </>
  );
  return <Result table={table} actions={actions} links={<ChallengeLink record={table.record} />} />;
}

export function ArchiveView({ page }: { page: ArchivePage }): VNode | null {
  const { table } = page;
  const day = table?.record.day;
  if (table && day) {
    return (
      <>
        <Heading subtitle={numberAndDate(day)} />
        <TableView table={table} result={<ArchiveResult page={page} table={table} day={day} />} />
      </>
    );
  }
  if (!page.showsCalendar.value) return null;
  const rules = rulesOf(page.mode);
  return (
    <>
      <Heading subtitle={facts.kinds[rules.kind].title} />
      {page.askedDay && <Notice>{_("That day is not in the archive. Pick one from the calendar.")}</Notice>}
      <Layout stage="cards" rules={rules}>
        <Calendar page={page} />
      </Layout>
    </>
  );
}
