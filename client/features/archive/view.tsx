import type { VNode } from "preact";
import { monthOf } from "../../model/days.ts";
import { facts, rulesOf } from "../../model/facts.ts";
import { isBegun } from "../../model/records.ts";
import type { Mode } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { LinkButton, Segments } from "../../ui/controls.tsx";
import { Notice } from "../../ui/frame.tsx";
import { MenuItem } from "../../ui/menu.tsx";
import { dailyWords } from "../../ui/words/games.ts";
import { Heading } from "../play/heading.tsx";
import { ChallengeItem, Result, ShareButtons } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";
import { Calendar } from "./calendar.tsx";
import type { ArchivePage } from "./controller.ts";

export function CalendarButton({ page, day }: { page: ArchivePage; day: string }): VNode {
  return <LinkButton look="primary" href={`${page.mode.path}?month=${monthOf(day)}`}>{_("Calendar")}</LinkButton>;
}

function ArchiveResult({ page, table, day }: { page: ArchivePage; table: Table; day: string }): VNode {
  const actions = (
    <>
      <ShareButtons table={table} />
      <CalendarButton page={page} day={day} />
    </>
  );
  return <Result table={table} actions={actions} />;
}

function ReplayItem({ page, day }: { page: ArchivePage; day: string }): VNode {
  const again = isBegun(page.nextAttempt(day, true)) ? _("Continue your replay") : _("Play again");
  return <MenuItem icon="again" onClick={() => page.open(page.nextAttempt(day, true))}>{again}</MenuItem>;
}

function OtherArchive({ page: { app, mode, month } }: { page: ArchivePage }): VNode {
  const nameOf = (each: Mode) => each.has_clues ? facts.modes.puzzle.title : facts.kinds[rulesOf(each).kind].title;
  const archives = Object.values(facts.modes).filter((each) => each.archive_of);
  return (
    <Segments
      name="kind"
      label={_("Game")}
      choices={archives.map((each): [string, string] => [each.path, nameOf(each)])}
      value={mode.path}
      onChange={(path) => app.navigation.redirect(`${path}?month=${month.value}`)}
    />
  );
}

export function CalendarScreen({ page, subtitle }: { page: ArchivePage; subtitle: string }): VNode {
  return (
    <>
      <Heading app={page.app} subtitle={subtitle} />
      {page.askedDay && <Notice>{_("That day is not in the archive. Pick one from the calendar.")}</Notice>}
      <Layout stage="cards" rules={rulesOf(page.mode)}>
        <OtherArchive page={page} />
        <Calendar page={page} />
      </Layout>
    </>
  );
}

export function ArchiveView({ page }: { page: ArchivePage }): VNode | null {
  const { table } = page;
  const day = table?.record.day;
  if (table && day) {
    return (
      <>
        <Heading app={page.app} table={table} subtitle={dailyWords(table.rules, day, page.app.clock.today())}>
          <ChallengeItem table={table} />
          {table.hasEnded && <ReplayItem page={page} day={day} />}
        </Heading>
        <TableView table={table} result={<ArchiveResult page={page} table={table} day={day} />} />
      </>
    );
  }
  if (!page.showsCalendar.value) return null;
  return <CalendarScreen page={page} subtitle={facts.kinds[rulesOf(page.mode).kind].title} />;
}
