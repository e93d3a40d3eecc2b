/** The board. It knows no mode and no page, so a page may have several. */

import { type ComponentChildren, createContext, type RefObject, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../../model/lists.ts";
import type { Clue, Fact, Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { classes } from "../hooks.ts";
import { wordsOf } from "../words/by-kind.ts";
import type { Entry } from "./entry.ts";
import { GhostRow } from "./ghosts.tsx";
import { type EntryLook, EntryRow } from "./holes.tsx";
import { PinPicture } from "./pieces.tsx";
import { padlockLook, PlayedRow, type RowLook, WaitingRow } from "./rows.tsx";

const PADDING = 6;
/** Beyond these, the rows get lower, so that more of them stay in view. */
const ROOMY_ROWS = 5;

/** Boards inside it give their replies in sentences. The rules do not say, since they also serve Bulls and Cows. */
export const IsPadlock = /* @__PURE__ */ createContext(false);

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
  /** In place of the entry, if there are any. */
  ghosts?: Fact[];
  look?: string;
  /** Above the rows. */
  top?: ComponentChildren;
  /** Over the entry. */
  prompt?: ComponentChildren;
  /** Under the entry. */
  children?: ComponentChildren;
}

/** Keep the entry in view, with as many of the latest rows as fit above it, or from one that is pointed out. */
function scrollToEntry(scroller: HTMLElement): void {
  const unused = scroller.querySelector<HTMLElement>(".unused-rows");
  if (!unused) return;
  const opened = scroller.querySelector<HTMLElement>(".opened");
  const pointedOut = opened ?? scroller.querySelector<HTMLElement>(".pointed-at, .played.lit, .chosen, .suspect");
  const bottom = opened ? opened.offsetTop + opened.offsetHeight : unused.offsetTop;
  const end = bottom + PADDING - scroller.clientHeight;
  scroller.scrollTop = pointedOut ? Math.min(end, pointedOut.offsetTop - PADDING) : end;
}

/** For the element that scrolls. `scroll` is called after each of the `changes`, and when its size changes. */
export function useScroller(
  scroll: (scroller: HTMLElement) => unknown,
  changes: unknown[],
): RefObject<HTMLDivElement | null> {
  const scroller = useRef<HTMLDivElement>(null);
  const update = () => void (scroller.current && scroll(scroller.current));
  useLayoutEffect(update, changes);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(update);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  return scroller;
}

/** Bulls and cows each keep their column, under their picture. */
export function LaneHeads({ rules }: { rules: Rules }): VNode {
  return (
    <div class="lane-heads" aria-hidden="true">
      {(["black", "white"] as const).map((side) => (
        <span key={side}>
          <PinPicture rules={rules} pin={side} />
          <b>{wordsOf(rules).sides[side]}</b>
        </span>
      ))}
    </div>
  );
}

export function Board(props: BoardProps): VNode {
  const { rules, turns = [], pending = [], rows = 0, entry, ghosts = [] } = props;
  const turnsAtFirst = useRef(turns.length).current;
  const used = turns.length + pending.length;
  const isPadlock = useContext(IsPadlock);
  const looks = turns.map((clue, index) => ({
    ...props.lookOf?.(index + 1, clue),
    ...isPadlock && padlockLook(rules, index + 1, clue),
  }));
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

  const scroller = useScroller(scrollToEntry, [states.join(), pending.length, Boolean(entry)]);

  return (
    <div
      class={classes("board", rules.look, props.look, isPadlock && "padlock")}
      role="group"
      aria-label={_("Board")}
      data-pegs={rules.pegs}
      style={{ "--pegs": rules.pegs, "--filled": Math.max(entry || ghosts.length ? used + 1 : used, ROOMY_ROWS) }}
      translate={false}
    >
      <div class="board-top">
        {props.top}
        {rules.look === "tiles" && !isPadlock && <LaneHeads rules={rules} />}
      </div>
      <div ref={scroller} class="scroller" tabindex={entry ? undefined : 0}>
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
        {props.prompt}
        {ghosts.length > 0 && <GhostRow rules={rules} facts={ghosts} />}
        {entry && !ghosts.length && <EntryRow entry={entry} number={used + 1} {...props.entryLook} />}
        {props.children}
        <div class="unused-rows" aria-hidden="true">
          {range(entry ? used + 2 : used + 1, rows).map((number) => <div key={number} data-number={number} />)}
        </div>
      </div>
    </div>
  );
}
