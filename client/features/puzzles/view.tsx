import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import { isPadlock } from "../../model/puzzles.ts";
import { isWon } from "../../model/records.ts";
import type { Clue } from "../../model/types.ts";
import { copy, share } from "../../platform/sharing.ts";
import { _ } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { Button, LinkButton, Tool } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/frame.tsx";
import { padlockWords } from "../../ui/words/clues.ts";
import { Heading } from "../play/heading.tsx";
import { Result } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";
import { LevelChoice, SortChoice } from "./choices.tsx";
import type { PuzzlesPage } from "./controller.ts";

const DRILLS = "/puzzles/yours";

function MorePuzzles({ page, level }: { page: PuzzlesPage; level: number }): VNode {
  const { table } = page;
  return (
    <Dialog id="more-puzzles" title={_("More puzzles")} onClose={() => page.isMoreOpen.value = false}>
      <LevelChoice value={level} onChange={(chosen) => page.play(chosen)} />
      <p class="quiet">
        {_(
          "Level 1 suits a child, and 4 and 5 call for supposing. It goes up when you solve two in a row without help, and down when you give up.",
        )}
      </p>
      <LinkButton href={DRILLS}>{_("From your games")}</LinkButton>
      {table && <Button onClick={() => page.send(table.record, share)}>{_("Send this puzzle")}</Button>}
      {table && <Button onClick={() => page.send(table.record, copy)}>{_("Copy link")}</Button>}
      <LinkButton href="/puzzles/sheet">{_("Print a sheet")}</LinkButton>
      <LinkButton href="/learn/techniques">{_("Learn the techniques")}</LinkButton>
    </Dialog>
  );
}

function PuzzleResult({ page, table }: { page: PuzzlesPage; table: Table }): VNode {
  const actions = (
    <>
      <Button look="primary" onClick={() => page.play()}>{_("Next puzzle")}</Button>
      <Button onClick={() => page.send(table.record, share)}>{_("Send it")}</Button>
      <Button onClick={() => page.send(table.record, copy)}>{_("Copy")}</Button>
    </>
  );
  return (
    <Result
      table={table}
      headline={isWon(table.record) ? _("Solved!") : _("Not solved")}
      actions={actions}
      links={<LinkButton look="link" href={DRILLS}>{_("From your games")}</LinkButton>}
    />
  );
}

function padlockReply(clue: Clue): VNode {
  return <span class="in-words">{padlockWords(clue)}</span>;
}

function troubleOf({ fetching, isLinkBroken }: PuzzlesPage): string {
  const broken = isLinkBroken.value ? _("That puzzle’s link is cut off or altered, so here is another.") : "";
  return fetching.refusal.value?.message || fetching.wait.value || broken;
}

export function PuzzlesView({ page }: { page: PuzzlesPage }): VNode | null {
  const { table } = page;
  const wanted = page.wanted.value;
  if (!wanted) return null;
  const rules = facts.rules[wanted.rules];
  const trouble = troubleOf(page);
  const sorts = (
    <div class="sorts">
      <SortChoice value={wanted.rules} onChange={(sort) => page.chooseSort(sort)} />
    </div>
  );
  const padlock = isPadlock(rules) ? { boardLook: "padlock", drawReply: padlockReply } : {};
  return (
    <>
      <Heading subtitle={isPadlock(rules) ? _("Bull: well placed. Cow: misplaced.") : _("Find the only code")} />
      {trouble && <Notice>{trouble}</Notice>}
      {!table && <Layout stage="cards" rules={rules}>{sorts}</Layout>}
      {table && (
        <TableView
          table={table}
          above={sorts}
          tools={<Tool icon="puzzle" look="leading" onClick={() => page.isMoreOpen.value = true}>{_("More")}</Tool>}
          result={<PuzzleResult page={page} table={table} />}
          {...padlock}
        />
      )}
      {page.isMoreOpen.value && <MorePuzzles page={page} level={wanted.level} />}
    </>
  );
}
