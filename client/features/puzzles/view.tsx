import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import { copy, share } from "../../platform/sharing.ts";
import { _ } from "../../platform/text.ts";
import { Layout } from "../../ui/board/layout.tsx";
import { Button, Chip, Icon, Link } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/frame.tsx";
import { MenuItem, MenuLink } from "../../ui/menu.tsx";
import { gameName } from "../../ui/words/games.ts";
import { Heading } from "../play/heading.tsx";
import { Result, SendingButtons } from "../play/result.tsx";
import type { Table } from "../play/table.ts";
import { LevelChoice, SortChoice } from "./choices.tsx";
import type { PuzzlesPage } from "./controller.ts";
import { howToPlay, PuzzleTable, SHEET_PATH, SheetItem } from "./table.tsx";
import { puzzleHeadline } from "./words.ts";

function LevelDialog({ page, level }: { page: PuzzlesPage; level: number }): VNode {
  return (
    <Dialog id="more-puzzles" title={_("Puzzles")} onClose={() => page.isMoreOpen.value = false}>
      <LevelChoice value={level} onChange={(chosen) => page.play(chosen)} />
      <p class="quiet">
        {_(
          "Level 1 suits a child, and 4 and 5 call for supposing. It goes up when you solve two in a row without help, and down when you give up.",
        )}
      </p>
    </Dialog>
  );
}

function Items({ page }: { page: PuzzlesPage }): VNode {
  const { table } = page;
  const daily = facts.modes["daily-puzzle"];
  return (
    <>
      {table && <MenuItem icon="share" onClick={() => page.send(table.record, share)}>{_("Send this puzzle")}
      </MenuItem>}
      {table && <MenuItem icon="copy" onClick={() => page.send(table.record, copy)}>{_("Copy link")}</MenuItem>}
      <MenuLink icon="puzzle" href={daily.path}>{daily.title}</MenuLink>
      <MenuLink icon="target" href="/puzzles/yours">{_("From your games")}</MenuLink>
      <SheetItem />
      <MenuLink icon="book" href="/learn/techniques">{_("Learn the techniques")}</MenuLink>
    </>
  );
}

function PuzzleResult({ page, table }: { page: PuzzlesPage; table: Table }): VNode {
  const actions = (
    <>
      <SendingButtons send={(how) => page.send(table.record, how)} />
      <Button look="primary" onClick={() => page.play()}>{_("Next puzzle")}</Button>
    </>
  );
  return <Result table={table} headline={puzzleHeadline(table.record)} actions={actions} />;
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
      <Link class="tool" href={SHEET_PATH}>
        <Icon name="print" />
        {_("Print")}
      </Link>
    </div>
  );
  const level = table?.record.puzzle?.level ?? wanted.level;
  const chip = <Chip onClick={() => page.isMoreOpen.value = true}>{_("Level {level}", { level })}</Chip>;
  return (
    <>
      <Heading app={page.app} table={table} subtitle={gameName(rules)} how={howToPlay(rules)} chip={chip}>
        <Items page={page} />
      </Heading>
      {trouble && <Notice>{trouble}</Notice>}
      {!table && <Layout stage="cards" rules={rules}>{sorts}</Layout>}
      {table && <PuzzleTable table={table} above={sorts} result={<PuzzleResult page={page} table={table} />} />}
      {page.isMoreOpen.value && <LevelDialog page={page} level={wanted.level} />}
    </>
  );
}
