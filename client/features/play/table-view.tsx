/** A game on the board. A mode's view adds its own parts around it. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isWon } from "../../model/records.ts";
import type { Clue } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { Layout, Status } from "../../ui/board/layout.tsx";
import type { RowLook } from "../../ui/board/rows.tsx";
import { Button } from "../../ui/controls.tsx";
import { ServerText } from "../../ui/frame.tsx";
import { classes, useEscape, useWindowEvent } from "../../ui/hooks.ts";
import { coachedRow, CoachPanel } from "../review/coach.tsx";
import { NudgeCard, WhyItFits } from "./help.tsx";
import { holesOf } from "./nudge.ts";
import type { Table } from "./table.ts";
import { NotebookPlace, Tools } from "./tools.tsx";

export interface TableViewProps {
  table: Table;
  /** Once the game has ended. */
  result: ComponentChildren;
  /** While it is in play: over everything, over the board, and first among the tools. */
  above?: ComponentChildren;
  choices?: ComponentChildren;
  tools?: ComponentChildren;
  guessIcon?: string;
  boardLook?: string;
  /** In place of a row's pins. */
  drawReply?: (clue: Clue) => ComponentChildren;
}

function Intro({ table }: { table: Table }): VNode | null {
  useEscape(() => table.dismissIntro());
  if (!table.intro) return null;
  return (
    <div class="intro" id="intro">
      <ServerText name={`intro-${table.intro}`} />
      <Button onClick={() => table.dismissIntro()}>{_("Got it")}</Button>
    </div>
  );
}

function rowInPlay(table: Table, row: number, { guess }: Clue): RowLook {
  const lit = table.nudge.card?.lit;
  const onTap = table.takesGuesses ? () => table.entry.copy(guess) : undefined;
  return lit?.rows.includes(row) ? { onTap, states: ["lit"], litHoles: holesOf(lit.facts, guess) } : { onTap };
}

function TableBoard({ table, boardLook, drawReply }: TableViewProps): VNode {
  const { record, rules, hasEnded } = table;
  const lookOf = (row: number, clue: Clue) => ({
    ...hasEnded ? coachedRow(table.coach.value, row) : rowInPlay(table, row, clue),
    reply: drawReply?.(clue),
  });
  return (
    <Board
      rules={rules}
      turns={record.turns}
      pending={hasEnded ? [] : record.pending}
      rows={hasEnded ? 0 : table.config.rows(record)}
      entry={table.takesGuesses ? table.entry : null}
      lookOf={lookOf}
      look={boardLook}
    >
      <Intro table={table} />
    </Board>
  );
}

function Controls({ table, tools, guessIcon }: TableViewProps): VNode {
  return (
    <div class="controls">
      <NudgeCard nudge={table.nudge} />
      <MessageLine entry={table.entry} />
      {table.isNotebookOpen && <NotebookPlace table={table} />}
      <Tools table={table}>{tools}</Tools>
      {table.takesGuesses && <Keys entry={table.entry} notebook={table.record.notebook} icon={guessIcon} />}
      <WhyItFits table={table} />
    </div>
  );
}

function Ending({ table, result }: TableViewProps): VNode {
  const coach = table.coach.value;
  return (
    <>
      {result}
      <section class="card review" id="review" aria-label={_("Coach")}>{coach && <CoachPanel coach={coach} />}</section>
    </>
  );
}

export function TableView(props: TableViewProps): VNode {
  const { table, above, choices } = props;
  const { record, rules, config, hasEnded } = table;
  useWindowEvent("pagehide", () => table.game.keepWhatIsShown());
  useLayoutEffect(() => scrollTo(0, 0), [table]);
  const look = classes(
    !hasEnded && table.isNotebookOpen && "noting",
    table.wasInPlay && isWon(record) && "celebrating",
  );
  return (
    <Layout
      stage={hasEnded ? "over" : "playing"}
      rules={rules}
      look={look}
      side={hasEnded && <Ending key={table} {...props} />}
    >
      {!hasEnded && above}
      {!hasEnded && <Status progress={config.progress(record)} counter={config.counter(record)} />}
      {!hasEnded && choices && <div class="choices">{choices}</div>}
      {(!hasEnded || record.turns.length > 0) && <TableBoard key={table} {...props} />}
      {!hasEnded && <Controls {...props} />}
    </Layout>
  );
}
