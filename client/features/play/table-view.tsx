/** A game on the board. A mode's view adds its own parts around it. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasLostSecret } from "../../model/records.ts";
import { _ } from "../../platform/text.ts";
import { useCurtain } from "../../ui/board/curtain.ts";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { Layout } from "../../ui/board/layout.tsx";
import { ServerText } from "../../ui/frame.tsx";
import { classes, useWindowEvent } from "../../ui/hooks.ts";
import { CoachPanel } from "../review/coach.tsx";
import { CoachScreen } from "../review/screen.tsx";
import { NudgeCard, WhyItFits } from "./help.tsx";
import { TableBoard, type TableBoardProps } from "./table-board.tsx";
import type { Table } from "./table.ts";
import { DifficultyChoice, NotebookPlace, Tools } from "./tools.tsx";

export interface TableViewProps extends TableBoardProps {
  /** Once the game has ended. */
  result: ComponentChildren;
  /** Over the board, while it is in play. */
  above?: ComponentChildren;
  guessIcon?: string;
  look?: string;
}

function Controls({ table, guessIcon }: TableViewProps): VNode {
  const { entry, record } = table;
  return (
    <>
      {!table.hasSide && <NudgeCard table={table} />}
      <MessageLine entry={entry} />
      {table.isNotebookBelow && <NotebookPlace table={table} />}
      <DifficultyChoice table={table} />
      <Keys entry={entry} notebook={record.notebook} icon={guessIcon} tools={<Tools table={table} />} />
      <WhyItFits table={table} />
    </>
  );
}

/** Before the first guess there is nothing to note, so the notebook's place shows how the game goes. */
function SideInPlay({ table }: { table: Table }): VNode {
  return (
    <>
      {table.isNotebookOpen
        ? <NotebookPlace table={table} />
        : (
          <section class="card primer" aria-labelledby="primer-title">
            <h2 id="primer-title">{_("How to play")}</h2>
            <ServerText name="primer" look="stack" />
          </section>
        )}
      <NudgeCard table={table} />
    </>
  );
}

function Ending({ table, result }: TableViewProps): VNode {
  const { app, record } = table;
  const coach = table.coach.value;
  const isBeside = app.isWide.value;
  return (
    <>
      {result}
      {coach && isBeside && (
        <section class="card review" id="review" aria-label={_("Coach")}>
          <CoachPanel rules={table.rules} coach={coach} />
        </section>
      )}
      {coach && !isBeside && table.isCoachOpen.value && (
        <CoachScreen
          record={record}
          coach={coach}
          onClose={() => table.isCoachOpen.value = false}
        />
      )}
    </>
  );
}

export function TableView(props: TableViewProps): VNode {
  const { table, above } = props;
  const { record, rules, hasEnded } = table;
  const hasJustEnded = table.wasInPlay && hasEnded && !hasLostSecret(record);
  const isOver = useCurtain(table, hasJustEnded) && hasEnded;
  useWindowEvent("pagehide", () => table.game.keepWhatIsShown());
  useLayoutEffect(() => scrollTo(0, 0), [table]);
  return (
    <Layout
      stage={isOver ? "over" : "playing"}
      rules={rules}
      look={classes(props.look, table.isCramped && "cramped", hasJustEnded && "just-ended")}
      controls={!isOver && <Controls {...props} />}
      side={isOver ? <Ending key={table} {...props} /> : table.hasSide && <SideInPlay table={table} />}
    >
      {!isOver && above}
      <TableBoard key={table} {...props} showsCoach={isOver && table.app.isWide.value} />
    </Layout>
  );
}
