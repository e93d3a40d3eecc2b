import type { VNode } from "preact";
import { facts, rulesOf } from "../../model/facts.ts";
import { boardAfter, JUNIOR_BOARDS, juniorBoard, MOST_STARS, STARS_TO_GO_ON, starsOf } from "../../model/junior.ts";
import { range } from "../../model/lists.ts";
import { isWon } from "../../model/records.ts";
import { _, notes } from "../../platform/text.ts";
import { Code, ReplyPicture } from "../../ui/board/pieces.tsx";
import { Button, Chip, Icon, LinkButton } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ServerText } from "../../ui/frame.tsx";
import { classes } from "../../ui/hooks.ts";
import { ResultSheet } from "../../ui/result-sheet.tsx";
import { Heading } from "../play/heading.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";
import type { JuniorPage } from "./controller.ts";

interface GameProps {
  page: JuniorPage;
  table: Table;
}

function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={_("Stars: {count} of {most}", { count, most: MOST_STARS })}>
      {range(1, MOST_STARS).map((star) => (
        <span key={star} class={classes(star <= count && "shining")}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

function boardName(place: number): string {
  return _("Board {number}", { number: place + 1 });
}

function BoardsDialog({ page, table }: GameProps): VNode {
  return (
    <Dialog id="boards" title={_("Boards")} onClose={() => page.isChoosing.value = false}>
      {JUNIOR_BOARDS.map((board, place) => {
        const rules = rulesOf(board);
        const hasPins = board.difficulty !== "easy";
        return (
          <Button
            key={board.rules}
            look="junior-board"
            aria-label={notes(boardName(place), rules.description, hasPins && _("Pins only"))}
            aria-pressed={board.rules === table.record.rules}
            onClick={() => page.play(board)}
          >
            <b>{place + 1}</b>
            <Code rules={rules} code={rules.symbols.slice(-rules.pegs)} marks={hasPins ? null : ["green", "yellow"]} />
            {hasPins && <ReplyPicture rules={rules} reply={{ black: 1, white: 1 }} />}
          </Button>
        );
      })}
    </Dialog>
  );
}

function Onward({ page, table }: GameProps): VNode {
  const next = boardAfter(juniorBoard(table.record.rules));
  const { title, path } = facts.modes.classic;
  const arrow = <Icon name="onward" />;
  if (!next) return <LinkButton look="primary" href={path}>{arrow}{title}</LinkButton>;
  return <Button look="primary" onClick={() => page.play(next)}>{arrow}{_("Next board")}</Button>;
}

function JuniorResult(props: GameProps): VNode {
  const { page, table: { record, wasInPlay } } = props;
  const stars = starsOf(record);
  const mayGoOn = stars >= STARS_TO_GO_ON;
  const actions = (
    <>
      <Button look={classes(!mayGoOn && "primary")} onClick={() => page.play(juniorBoard(record.rules))}>
        <Icon name="again" />
        {_("Play again")}
      </Button>
      {mayGoOn && <Onward {...props} />}
    </>
  );
  return (
    <ResultSheet headline={isWon(record) ? _("You did it!") : _("Good try!")} takesFocus={wasInPlay} actions={actions}>
      {stars > 0 && <Stars count={stars} />}
    </ResultSheet>
  );
}

export function JuniorView({ page }: { page: JuniorPage }): VNode | null {
  const { app, table } = page;
  if (!table) return null;
  const { record, rules, hasEnded } = table;
  const hasMarks = record.difficulty === "easy";
  const name = boardName(JUNIOR_BOARDS.indexOf(juniorBoard(record.rules)));
  const chip = <Chip onClick={() => page.isChoosing.value = true}>{name}</Chip>;
  return (
    <>
      <Heading app={app} subtitle={facts.kinds[rules.kind].title} chip={chip} />
      <TableView
        table={table}
        look={classes("junior", hasMarks && "marks-only", page.isRepeating && "repeating")}
        besideSecret={<Stars count={starsOf(record)} />}
        intro={<ServerText name={hasMarks ? "marks" : "pins"} look="intro" />}
        guessIcon="check"
        result={hasEnded && <JuniorResult page={page} table={table} />}
      />
      {page.isChoosing.value && <BoardsDialog page={page} table={table} />}
    </>
  );
}
