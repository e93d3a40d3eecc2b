/** The board of a game: in play, and with the coach's marks once it has ended. */

import type { ComponentChildren, VNode } from "preact";
import { isBegun } from "../../model/records.ts";
import type { Clue, Fact } from "../../model/types.ts";
import { Board } from "../../ui/board/board.tsx";
import { ReplyCaption } from "../../ui/board/caption.tsx";
import type { RowLook } from "../../ui/board/rows.tsx";
import { Count, Secret } from "../../ui/board/secret.tsx";
import { classes, useEscape } from "../../ui/hooks.ts";
import { litRow } from "../../ui/reasons/walk.ts";
import { goalWords } from "../../ui/words/clues.ts";
import { coachedRow } from "../review/coach.tsx";
import type { Table } from "./table.ts";

const ROWS_BESIDE_A_NUDGE = 5;

export interface TableBoardProps {
  table: Table;
  boardLook?: string;
  /** Beside the secret, in place of the count. */
  besideSecret?: ComponentChildren;
  /** Under the entry, until the first guess, in place of a new player's goal. */
  intro?: ComponentChildren;
}

function rowInPlay(table: Table, row: number, clue: Clue): RowLook {
  const { nudge, record } = table;
  const { states, litHoles } = litRow(nudge.spot, row);
  const isCaptioned = table.isNewcomer && row === record.turns.length && !table.isCramped && !nudge.card;
  const isFolded = nudge.rows.length > 0 && !nudge.rows.includes(row) && record.turns.length > ROWS_BESIDE_A_NUDGE;
  return {
    // A puzzle's rows may be too low to tap, since all must be in view.
    onTap: table.takesGuesses && !record.puzzle ? () => table.entry.copy(clue.guess) : undefined,
    states: [...states, isCaptioned && "captioned", isFolded && "folded"],
    litHoles,
    below: isCaptioned && <ReplyCaption rules={table.rules} clue={clue} />,
  };
}

/** What a step has found shows only in an empty row, but a supposition needs its ghosts. */
function ghostsOf({ nudge, entry, coach, hasEnded }: Table, showsCoach: boolean): Fact[] {
  if (hasEnded) return showsCoach ? coach.value?.spot.supposed ?? [] : [];
  return entry.isEmpty || nudge.card?.walk?.isByLine ? nudge.spot.supposed : [];
}

function Counter({ table: { config, record, rules } }: { table: Table }): VNode {
  const count = record.turns.at(-1)?.after ?? rules.codes;
  return (
    <span id="counter">
      <Count sentence={config.counter(record)} count={count} />
    </span>
  );
}

export function TableBoard(props: TableBoardProps & { showsCoach: boolean }): VNode {
  const { table, boardLook, besideSecret, showsCoach } = props;
  const { record, rules, config, hasEnded } = table;
  useEscape(() => table.dismissIntro());
  const rowLook = (row: number, clue: Clue) => {
    if (!hasEnded) return rowInPlay(table, row, clue);
    return showsCoach ? coachedRow(table.coach.value, row) : {};
  };
  const counter = !hasEnded && config.counter(record) && <Counter table={table} />;
  const goal = table.isNewcomer && <p class="intro" id="intro">{goalWords(rules)}</p>;
  return (
    <Board
      rules={rules}
      top={<Secret rules={rules} code={hasEnded && record.secret}>{besideSecret ?? counter}</Secret>}
      turns={record.turns}
      pending={hasEnded ? [] : record.pending}
      rows={config.rows(record)}
      entry={table.takesGuesses ? table.entry : null}
      ghosts={ghostsOf(table, showsCoach)}
      entryLook={{ progress: config.progress(record) }}
      lookOf={rowLook}
      look={classes(boardLook, showsCoach && table.review && "graded")}
    >
      {!hasEnded && !isBegun(record) && (props.intro ?? goal)}
    </Board>
  );
}
