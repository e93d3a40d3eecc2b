/** A puzzle on the board, under its rule. */

import type { VNode } from "preact";
import { notesIn } from "../../model/notebook.ts";
import { isPadlock } from "../../model/puzzles.ts";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { IsPadlock } from "../../ui/board/board.tsx";
import { classes } from "../../ui/hooks.ts";
import { MenuLink } from "../../ui/menu.tsx";
import { TableView, type TableViewProps } from "../play/table-view.tsx";
import { ruleWords } from "./words.ts";

export const SHEET_PATH = "/puzzles/sheet";

export function SheetItem(): VNode {
  return <MenuLink icon="print" href={SHEET_PATH}>{_("Print a sheet")}</MenuLink>;
}

/** The name of the server's text. */
export function howToPlay(rules: Rules): string {
  return isPadlock(rules) ? "how-padlock" : "how";
}

export function PuzzleTable(props: TableViewProps): VNode {
  const { rules, record } = props.table;
  const isUntouched = !record.hints && !notesIn(record.notebook).length;
  const above = (
    <>
      {props.above}
      <p class={classes("rule", isUntouched && "opening")} id="rule">{ruleWords(rules)}</p>
    </>
  );
  return (
    <IsPadlock.Provider value={isPadlock(rules)}>
      <TableView {...props} above={above} />
    </IsPadlock.Provider>
  );
}
