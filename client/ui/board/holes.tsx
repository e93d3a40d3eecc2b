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

interface HolesProps {
  entry: Entry;
  first?: number;
  marks?: Reply["marks"];
  isNarrow?: boolean;
}

function Hole({ entry, hole, marks, isNarrow }: HolesProps & { hole: number }): VNode {
  const { rules, row } = entry;
  const symbol = row.holes[hole];
  const isSelected = hole === row.selected;
  const shared = {
    class: classes("slot", hole === targetOf(row) && "target", isSelected && "selected"),
    "aria-label": entry.describe(hole),
    // A new key, so that only a changed peg drops in.
    children: <Piece key={symbol} rules={rules} symbol={symbol} mark={symbol ? marks?.[hole] : undefined} />,
  };
  if (isNarrow) return <span role="img" {...shared} />;
  return <button type="button" aria-pressed={isSelected} onClick={() => entry.select(hole)} {...shared} />;
}

/** A code's worth, from the `first`. */
export function Holes({ first = 0, ...props }: HolesProps): VNode {
  const holes = range(first, first + props.entry.rules.pegs - 1);
  return <span class="code holes">{holes.map((hole) => <Hole key={hole} hole={hole} {...props} />)}</span>;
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
  /** Its holes are too small to tap, so only the arrow keys select one. */
  isNarrow?: boolean;
}

export function EntryRow(props: EntryLook & { entry: Entry }): VNode {
  const { entry, number, isSecret, reply, progress, isNarrow } = props;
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
      <Holes entry={entry} marks={isSecret ? null : reply?.marks} isNarrow={isNarrow} />
      {reply && (
        <span class="answer" aria-hidden="true">
          <ReplyPicture rules={entry.rules} reply={reply} />
        </span>
      )}
      {progress && <span class="answer" id="progress">{progress}</span>}
    </div>
  );
}
