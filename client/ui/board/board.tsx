/** The board. It knows no mode and no page, so a page may have several. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../../model/lists.ts";
import type { Clue, Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { classes } from "../hooks.ts";
import type { Entry } from "./entry.ts";
import { type EntryLook, EntryRow } from "./holes.tsx";
import { PlayedRow, type RowLook, UnusedRow, WaitingRow } from "./rows.tsx";

const PADDING = 6;

export interface BoardProps {
  rules: Rules;
  turns?: Clue[];
  /** Guesses that wait for their replies. */
  pending?: string[];
  /** How many rows to draw, used or not. */
  rows?: number;
  lookOf?: (number: number, clue: Clue) => RowLook;
  entry?: Entry | null;
  entryLook?: EntryLook;
  look?: string;
  /** Above the rows. */
  top?: ComponentChildren;
  /** Under the entry. */
  children?: ComponentChildren;
}

/** Keep the entry in view, with as many of the latest rows as fit above it, or from one that is pointed out. */
function scrollToEntry(board: HTMLElement | null): void {
  const rows = board?.querySelector<HTMLElement>(".rows");
  if (!board || !rows) return;
  const entryHeight = board.querySelector<HTMLElement>(".entry")?.offsetHeight ?? 0;
  const end = rows.offsetTop + rows.offsetHeight + entryHeight + PADDING - board.clientHeight;
  const pointedOut = rows.querySelector<HTMLElement>(".pointed-at, .played.lit, .chosen, .suspect");
  board.scrollTop = pointedOut ? Math.min(end, pointedOut.offsetTop - PADDING) : end;
}

export function Board(props: BoardProps): VNode {
  const { rules, turns = [], pending = [], rows = 0, entry } = props;
  const board = useRef<HTMLDivElement>(null);
  const turnsAtFirst = useRef(turns.length).current;
  const used = turns.length + pending.length;
  const looks = turns.map((clue, index) => props.lookOf?.(index + 1, clue) ?? {});
  const pointedAt = entry?.message.value.row;
  const states = turns.map((clue, index) =>
    classes(
      "played",
      clue.black === rules.pegs && "winning",
      index + 1 === pointedAt && "pointed-at",
      index + 1 === turns.length && index >= turnsAtFirst && "fresh",
      ...looks[index].states ?? [],
    )
  );

  useLayoutEffect(() => scrollToEntry(board.current), [states.join(), pending.length, Boolean(entry)]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => scrollToEntry(board.current));
    if (board.current) observer.observe(board.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      ref={board}
      class={classes("board", props.look)}
      role="group"
      aria-label={_("Board")}
      data-pegs={rules.pegs}
      translate={false}
    >
      {props.top}
      <ol class="rows">
        {turns.map((clue, index) => (
          <li key={index} class={states[index]}>
            <PlayedRow rules={rules} number={index + 1} clue={clue} look={looks[index]} />
            {looks[index].below}
          </li>
        ))}
        {pending.map((guess, index) => (
          <li key={turns.length + index} class="waiting">
            <WaitingRow rules={rules} number={turns.length + index + 1} guess={guess} />
          </li>
        ))}
      </ol>
      {entry && <EntryRow entry={entry} number={used + 1} {...props.entryLook} />}
      {props.children}
      <div class="unused-rows" aria-hidden="true">
        {range(entry ? used + 2 : used + 1, rows).map((number) => (
          <UnusedRow key={number} rules={rules} number={number} />
        ))}
      </div>
    </div>
  );
}
