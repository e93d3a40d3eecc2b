import type { VNode } from "preact";
import { CalendarButton, CalendarScreen } from "../archive/view.tsx";
import { Awaited, DatedPuzzle, SharePuzzle } from "../daily-puzzle/parts.tsx";
import { Result } from "../play/result.tsx";
import { puzzleHeadline } from "../puzzles/words.ts";
import type { PuzzleArchivePage } from "./controller.ts";

export function PuzzleArchiveView({ page }: { page: PuzzleArchivePage }): VNode | null {
  const { app, table, askedDay } = page;
  if (page.showsCalendar.value) return <CalendarScreen page={page} subtitle={page.daily.title} />;
  if (!askedDay) return null;
  if (!table) return <Awaited app={app} day={askedDay} trouble={page.dealer.trouble} />;
  const actions = (
    <>
      <SharePuzzle table={table} />
      <CalendarButton page={page} day={askedDay} />
    </>
  );
  const result = <Result table={table} headline={puzzleHeadline(table.record)} actions={actions} />;
  return <DatedPuzzle table={table} result={result} />;
}
