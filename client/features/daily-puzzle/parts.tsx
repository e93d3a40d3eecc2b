/** What the daily puzzle and its archive both show. */

import type { ComponentChildren, VNode } from "preact";
import { sortOn } from "../../model/daily-puzzles.ts";
import { modeOf } from "../../model/facts.ts";
import type { App } from "../../platform/app.ts";
import type { share } from "../../platform/sharing.ts";
import { _ } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { Notice } from "../../ui/frame.tsx";
import { dailyWords, gameName } from "../../ui/words/games.ts";
import { Heading } from "../play/heading.tsx";
import { SendingButtons } from "../play/result.tsx";
import type { Table } from "../play/table.ts";
import { howToPlay, PuzzleTable, SheetItem } from "../puzzles/table.tsx";
import { puzzleText } from "./share-text.ts";

export function SharePuzzle({ table: { app, record }, streak }: { table: Table; streak?: number }): VNode {
  const { path, archive_of } = modeOf(record);
  const link = `${app.browser.origin}${path}${archive_of ? `?day=${record.day}` : ""}`;
  return <SendingButtons send={(how: typeof share) => how(app.notices, puzzleText(record, link, streak), link)} />;
}

/** Until the puzzle has come. */
export function Awaited({ app, day, trouble }: { app: App; day: string; trouble: string }): VNode | null {
  if (!trouble) return null;
  return (
    <>
      <Heading app={app} subtitle="" how={howToPlay(sortOn(day))} />
      <Notice>{trouble}</Notice>
      <Layout stage="cards" rules={sortOn(day)} />
    </>
  );
}

interface DatedProps {
  table: Table;
  result: ComponentChildren;
  /** The page's own items in the menu. */
  children?: ComponentChildren;
}

export function DatedPuzzle({ table, result, children }: DatedProps): VNode {
  const { app, rules, record } = table;
  const subtitle = dailyWords(rules, record.day ?? "", app.clock.today(), gameName(rules));
  return (
    <>
      <Heading app={app} table={table} subtitle={subtitle} how={howToPlay(rules)}>
        {children}
        <SheetItem />
      </Heading>
      <PuzzleTable
        table={table}
        result={result}
        besideSecret={_("Level {level}", { level: record.puzzle?.level ?? 0 })}
      />
    </>
  );
}
