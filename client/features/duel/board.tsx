/** A duel's two games, side by side. They scroll as one, so that each round stays on its line. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { hasCracked, other, type Side, SIDES, turnOf, winnerOf } from "../../model/duel.ts";
import type { Turn } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { LaneHeads, useScroller } from "../../ui/board/board.tsx";
import { EntryRow } from "../../ui/board/holes.tsx";
import { PlayedRow, WaitingRow } from "../../ui/board/rows.tsx";
import { SecretCode } from "../../ui/board/secret.tsx";
import { Closeness } from "../../ui/closeness.tsx";
import { classes } from "../../ui/hooks.ts";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { clueWords } from "../../ui/words/clues.ts";
import type { DuelTable } from "./table.ts";

/** With this few codes left, the next guess or two may win. */
const VERY_CLOSE = 5;
const ROOMY_ROWS = 5;

export interface DuelBoardProps {
  table: DuelTable;
  /** The other side has lost its connection. */
  isAway?: boolean;
}

type SideProps = DuelBoardProps & { side: Side };

function isVeryClose(table: DuelTable, side: Side): boolean {
  const isTold = !table.hasEnded && side !== table.side && Boolean(table.leftWords(side));
  return isTold && table.codesLeft(side) <= VERY_CLOSE;
}

function tagOf({ table, side, isAway }: SideProps): string {
  const { duel, hasEnded } = table;
  if (hasEnded) return winnerOf(duel) === side ? _("Winner") : "";
  if (side === 1 && isAway) return _("Away");
  if (hasCracked(duel, side)) return _("Cracked it");
  if (turnOf(duel) === side && hasCracked(duel, other(side))) return _("Last guess");
  if (turnOf(duel) === side && side === table.side) return _("Your turn");
  return isVeryClose(table, side) ? _("Very close") : "";
}

function secretWords({ isShared, rules }: DuelTable, keeper: Side): string {
  if (isShared) return wordsOf(rules).ofPlayer(keeper + 1);
  return keeper === 0 ? wordsOf(rules).yours : wordsOf(rules).theirs;
}

/** Its name and progress, and the secret that it is guessing at. */
function Head(props: SideProps): VNode {
  const { table, side } = props;
  const { duel, rules, hasEnded } = table;
  const keeper = other(side);
  const isLit = side === (hasEnded ? winnerOf(duel) : turnOf(duel));
  const isUncovered = hasEnded || (keeper === 0 && !table.isShared);
  const [tag, left] = [tagOf(props), table.leftWords(side)];
  return (
    <div class="duel-head">
      <header class={classes(isLit && "has-turn", isVeryClose(table, side) && "close")}>
        <h2 id={`side-${side}`}>
          <bdi>{table.names[side]}</bdi>
        </h2>
        {tag && <span class="tag">{tag}</span>}
        {left && <Closeness rules={rules} left={table.codesLeft(side)} />}
        {left && <p>{hasCracked(duel, side) ? _("Cracked in {count}", { count: duel.turns[side].length }) : left}</p>}
      </header>
      <div class={classes("sought", keeper === 0 && !table.isShared && "own")}>
        <p>{secretWords(table, keeper)}</p>
        <SecretCode rules={rules} code={isUncovered && duel.secrets[keeper]} />
        {rules.look === "tiles" && <LaneHeads rules={rules} />}
      </div>
    </div>
  );
}

/** What stands in the place of the next row of a side that does not have the keys. */
function nextRowWords({ table, side, isAway }: SideProps): string {
  const { duel } = table;
  if (turnOf(duel) === side) return isAway ? _("Away") : _("Thinking…");
  return turnOf(duel) !== null && duel.starter !== side ? _("Plays next") : "";
}

function Rows(props: SideProps): VNode {
  const { table, side } = props;
  const { rules, entry, whole: { pending } } = table;
  const turns = table.duel.turns[side];
  const turnsAtFirst = useRef(turns.length).current;
  const hasKeys = side === table.side;
  const next = !hasKeys && nextRowWords(props);
  const labelOf = (turn: Turn, number: number) =>
    side === 1 ? _("Their row {number}, {clue}", { number, clue: clueWords(rules, turn) }) : undefined;
  const stateOf = (turn: Turn, number: number) =>
    classes(
      "played",
      turn.black === rules.pegs && "winning",
      number === turns.length && number > turnsAtFirst && "fresh",
    );
  return (
    <div role="group" aria-labelledby={`side-${side}`}>
      <ol class="rows">
        {turns.map((turn, index) => (
          <li key={index} class={stateOf(turn, index + 1)}>
            <PlayedRow rules={rules} number={index + 1} clue={turn} look={{ label: labelOf(turn, index + 1) }} />
          </li>
        ))}
        {side === 0 && pending.map((guess) => (
          <li key={turns.length} class="waiting">
            <WaitingRow rules={rules} number={turns.length + 1} guess={guess} />
          </li>
        ))}
      </ol>
      {hasKeys && table.takesGuesses && <EntryRow entry={entry} isNarrow />}
      {next && <p class="next-row">{next}</p>}
    </div>
  );
}

export function DuelBoard(props: DuelBoardProps): VNode {
  const { rules, duel: { turns }, whole: { pending }, takesGuesses } = props.table;
  const scroller = useScroller(
    (element) => element.scrollTop = element.scrollHeight,
    [turns[0].length, turns[1].length, pending.length, takesGuesses],
  );
  const filled = Math.max(turns[0].length + 1, turns[1].length + 1, ROOMY_ROWS);
  return (
    <div
      id="duel"
      class={classes("board", rules.look)}
      role="group"
      aria-label={_("Board")}
      data-pegs={rules.pegs}
      style={{ "--pegs": rules.pegs, "--filled": filled }}
      translate={false}
    >
      {SIDES.map((side) => <Head key={side} {...props} side={side} />)}
      <div ref={scroller} class="scroller" tabindex={0}>
        {SIDES.map((side) => <Rows key={side} {...props} side={side} />)}
      </div>
    </div>
  );
}
