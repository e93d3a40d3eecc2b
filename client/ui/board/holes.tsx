/** The holes of the row being typed. */

import type { RefObject, VNode } from "preact";
import { useRef } from "preact/hooks";
import { range } from "../../model/lists.ts";
import { targetOf } from "../../model/row.ts";
import type { Reply } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { classes, prefersStillness, useCue } from "../hooks.ts";
import type { Entry } from "./entry.ts";
import { Piece, ReplyPicture } from "./pieces.tsx";
import { RowNumber } from "./rows.tsx";

const SHAKE = { translate: ["0", "-5px", "5px", "-3px", "0"] };
const SHAKE_TIME = 240;

/** A code's worth, from the `first`. */
export function Holes({ entry, first = 0, marks }: { entry: Entry; first?: number; marks?: Reply["marks"] }): VNode {
  const { rules, row } = entry;
  return (
    <span class="code holes">
      {range(first, first + rules.pegs - 1).map((hole) => (
        <button
          key={hole}
          type="button"
          class={classes("slot", hole === targetOf(row) && "target")}
          aria-label={entry.describe(hole)}
          aria-pressed={hole === row.selected}
          onClick={() => entry.select(hole)}
        >
          {/* A new key, so that only a changed peg drops in. */}
          <Piece
            key={row.holes[hole]}
            rules={rules}
            symbol={row.holes[hole]}
            mark={row.holes[hole] ? marks?.[hole] : undefined}
          />
        </button>
      ))}
    </span>
  );
}

/** For the element around an entry's holes. It needs `data-entry` and a `tabindex`. */
export function useEntryCues(entry: Entry): RefObject<HTMLDivElement | null> {
  const group = useRef<HTMLDivElement>(null);
  useCue(
    entry.focus,
    () => (group.current?.querySelector<HTMLElement>("[aria-pressed=true]") ?? group.current)?.focus(),
  );
  useCue(entry.shake, () => {
    if (prefersStillness()) return;
    group.current?.querySelector(".holes")?.animate(SHAKE, SHAKE_TIME);
  });
  return group;
}

export interface EntryLook {
  /** By default, that of the next row. */
  number?: number;
  isSecret?: boolean;
  /** The reply that is being entered with it. */
  reply?: Reply;
  /** Which guess it is, of how many. */
  progress?: string;
}

export function EntryRow({ entry, number, isSecret, reply, progress }: EntryLook & { entry: Entry }): VNode {
  const group = useEntryCues(entry);
  return (
    <div
      ref={group}
      class={classes("row entry", isSecret && "for-secret")}
      role="group"
      aria-label={_("Current row")}
      data-entry
      tabindex={-1}
      inert={entry.isResting}
    >
      <RowNumber number={isSecret ? undefined : number} />
      <Holes entry={entry} marks={isSecret ? null : reply?.marks} />
      {reply && (
        <span class="answer" aria-hidden="true">
          <ReplyPicture rules={entry.rules} reply={reply} />
        </span>
      )}
      {progress && <span class="answer" id="progress">{progress}</span>}
    </div>
  );
}
