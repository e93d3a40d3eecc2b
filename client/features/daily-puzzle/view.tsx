import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import type { Installer } from "../../platform/installing.ts";
import { _ } from "../../platform/text.ts";
import { MenuLink } from "../../ui/menu.tsx";
import { DailyResult, OtherDay } from "../daily/view.tsx";
import { puzzleHeadline } from "../puzzles/words.ts";
import type { DailyPuzzlePage } from "./controller.ts";
import { Awaited, DatedPuzzle, SharePuzzle } from "./parts.tsx";

export function DailyPuzzleView(props: { page: DailyPuzzlePage; installer: Installer }): VNode {
  const { page } = props;
  const { app, table } = page;
  const day = table?.record.day;
  if (!table || !day) return <Awaited app={app} day={app.clock.today()} trouble={page.dealer.trouble} />;
  const sharing = <SharePuzzle table={table} streak={page.streak} />;
  const result = <DailyResult {...props} table={table} headline={puzzleHeadline(table.record)} sharing={sharing} />;
  return (
    <>
      <OtherDay page={page} day={day} />
      <DatedPuzzle table={table} result={result}>
        <MenuLink icon="again" href={facts.modes["puzzle-archive"].path}>{_("Archive")}</MenuLink>
      </DatedPuzzle>
    </>
  );
}
