/** A duel on the board, and its end. A page adds what can be done afterwards. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { hasCracked, winnerOf } from "../../model/duel.ts";
import { facts, modeOf } from "../../model/facts.ts";
import { _, notes } from "../../platform/text.ts";
import { useCurtain } from "../../ui/board/curtain.ts";
import { Keys, MessageLine } from "../../ui/board/keys.tsx";
import { Layout } from "../../ui/board/layout.tsx";
import { Button } from "../../ui/controls.tsx";
import { classes, useWindowEvent } from "../../ui/hooks.ts";
import { MenuItem } from "../../ui/menu.tsx";
import { ResultSheet } from "../../ui/result-sheet.tsx";
import { crackedWords, verdictWords } from "../../ui/words/games.ts";
import { SendingButtons } from "../play/result.tsx";
import { NotebookPlace, NotebookTool } from "../play/tools.tsx";
import { LessonButton } from "../review/lesson.tsx";
import { DuelBoard, type DuelBoardProps } from "./board.tsx";
import { DuelReviewScreen } from "./reviews-view.tsx";
import { duelText } from "./share-text.ts";
import type { DuelTable } from "./table.ts";

interface Props extends DuelBoardProps {
  /** It ended because one side stayed away. */
  isClaimed?: boolean;
  /** Of the result. */
  actions: ComponentChildren;
  /** In the result, over its actions. */
  children?: ComponentChildren;
}

export function duelSubtitle({ rules, round }: DuelTable): string {
  return notes(facts.kinds[rules.kind].title, _("Round {number}", { number: round }));
}

export function ResignItem({ table }: { table: DuelTable | null }): VNode | null {
  if (!table || table.hasEnded || hasCracked(table.duel, table.side)) return null;
  return <MenuItem icon="flag" onClick={() => table.resign()}>{_("Resign")}</MenuItem>;
}

/** The text ends with a link to this `path`. */
export function ShareDuel({ table: { app, whole }, path }: { table: DuelTable; path: string }): VNode {
  const link = app.browser.origin + path;
  return <SendingButtons send={(how) => how(app.notices, duelText(app, whole, link), link)} />;
}

function howItEnded({ table: { duel, round }, isClaimed }: Props): string {
  if (isClaimed) return _("Claimed after an absence");
  if (duel.resigned !== null) return _("By resignation");
  if (winnerOf(duel) !== null) return crackedWords(round);
  return hasCracked(duel, 0) ? _("Both cracked it in {count}", { count: round }) : _("The guesses ran out");
}

function Ending(props: Props): VNode {
  const { table, actions, children } = props;
  const reviews = table.reviews.value;
  const open = () => table.isReviewOpen.value = true;
  return (
    <>
      <ResultSheet
        headline={verdictWords(table.whole)}
        figure={<p class="quiet">{howItEnded(props)}</p>}
        takesFocus={table.wasInPlay}
        actions={actions}
      >
        {reviews?.own && <LessonButton review={reviews.own} onClick={open} />}
        {reviews?.shown && !reviews.own && <Button look="plain" onClick={open}>{_("Review")}</Button>}
        {children}
      </ResultSheet>
      {reviews && table.isReviewOpen.value && (
        <DuelReviewScreen
          reviews={reviews}
          about={modeOf(table.whole).title}
          onClose={() => table.isReviewOpen.value = false}
        />
      )}
    </>
  );
}

export function DuelTableView(props: Props): VNode {
  const { table } = props;
  const { entry, hasEnded, isNotebookInView } = table;
  const hasJustEnded = table.wasInPlay && hasEnded;
  const isOver = useCurtain(table, hasJustEnded) && hasEnded;
  const isWide = table.app.isWide.value;
  const isCramped = isNotebookInView && !isWide && !hasEnded;
  useWindowEvent("pagehide", () => table.kept.keepWhatIsShown());
  useLayoutEffect(() => scrollTo(0, 0), [table]);
  const controls = (
    <>
      <MessageLine entry={entry} />
      {isCramped && <NotebookPlace table={table} />}
      <Keys entry={entry} notebook={table.record.notebook} tools={<NotebookTool table={table} />} />
    </>
  );
  return (
    <Layout
      stage={isOver ? "over" : "playing"}
      rules={table.rules}
      look={classes("duelling", isCramped && "cramped", hasJustEnded && "just-ended")}
      controls={!isOver && controls}
      side={isOver ? <Ending key={table} {...props} /> : isWide && isNotebookInView && <NotebookPlace table={table} />}
    >
      <DuelBoard key={table} table={table} isAway={props.isAway} />
    </Layout>
  );
}
