/** The sheet needs no colour, and its answers are on a page of their own. */

import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import { range } from "../../model/lists.ts";
import { isPadlock } from "../../model/puzzles.ts";
import type { Puzzle, Rules } from "../../model/types.ts";
import { _, capital, listed, notes, sentences } from "../../platform/text.ts";
import { Button } from "../../ui/controls.tsx";
import { Notice, Slot } from "../../ui/frame.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { codeWords, padlockWords, paintOf, replyWords, symbolName } from "../../ui/words/clues.ts";
import { LevelChoice, SortChoice } from "../puzzles/choices.tsx";
import type { Sheet, SheetPage } from "./controller.ts";

/** The first of its name, or its key if another colour's name starts alike. */
function letterOf(rules: Rules, symbol: string): string {
  const firstOf = (any: string) => capital(symbolName(rules, any)).charAt(0);
  const isShared = [...rules.symbols].some((other) => other !== symbol && firstOf(other) === firstOf(symbol));
  return isShared ? capital(paintOf(rules, symbol).keys[0]) : firstOf(symbol);
}

/** With no code, they are to be filled in. */
function Boxes({ rules, code }: { rules: Rules; code?: string }): VNode {
  return (
    <span class={`boxes ${rules.look}`} role="img" aria-label={code ? codeWords(rules, code) : _("Your answer")}>
      {range(0, rules.pegs - 1).map((hole) => <span key={hole}>{code && letterOf(rules, code[hole])}</span>)}
    </span>
  );
}

function instructions(rules: Rules): string {
  const key = [...rules.symbols].filter((symbol) => symbolName(rules, symbol).length > 1)
    .map((symbol) => _("{letter} is {colour}", { letter: letterOf(rules, symbol), colour: symbolName(rules, symbol) }));
  const goal = isPadlock(rules)
    ? _("Only one number opens each lock. Its digits all differ, and it may start with 0.")
    : wordsOf(rules).onPaper;
  return sentences(goal, key.length > 0 && _("{key}.", { key: listed(key) }));
}

function Question({ rules, puzzle }: { rules: Rules; puzzle: Puzzle }): VNode {
  return (
    <li>
      {puzzle.turns.map((turn, row) => (
        <p key={row}>
          <Boxes rules={rules} code={turn.guess} />
          {isPadlock(rules) ? padlockWords(turn) : replyWords(rules, turn)}
        </p>
      ))}
      <p class="answer">
        <Boxes rules={rules} />
        {_("Your answer")}
      </p>
    </li>
  );
}

function Pages({ rules, level, puzzles }: Sheet): VNode {
  const title = notes(facts.puzzles[rules.name], _("Level {level}", { level }));
  return (
    <>
      <div id="questions" style={{ "--lines": Math.max(...puzzles.map(({ turns }) => turns.length)) + 1 }}>
        <header>
          <h2>{title}</h2>
          <p class="name-line">{_("Name:")}</p>
        </header>
        <p>{instructions(rules)}</p>
        <ol>{puzzles.map((puzzle, index) => <Question key={index} rules={rules} puzzle={puzzle} />)}</ol>
      </div>
      <div id="answers">
        <h2>{notes(_("Answers"), title)}</h2>
        <ol>
          {puzzles.map(({ secret }, index) => (
            <li key={index}>
              <p>
                <Boxes rules={rules} code={secret} />
              </p>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}

export function SheetView({ page }: { page: SheetPage }): VNode {
  const { choices, making, sheet } = page;
  const isBusy = making.isRunning.value;
  const trouble = making.refusal.value?.message || making.wait.value;
  return (
    <Slot name="screen">
      {trouble && <Notice>{trouble}</Notice>}
      <div class="wide stack">
        <div class="card" id="sheet-choices">
          <SortChoice value={choices.value.rules} onChange={(rules) => page.make({ rules })} />
          <LevelChoice value={choices.value.level} onChange={(level) => page.make({ level })} />
          <div class="buttons">
            <Button look="primary" disabled={isBusy} onClick={() => print()}>{_("Print")}</Button>
            <Button onClick={() => page.make()}>{_("Other puzzles")}</Button>
          </div>
        </div>
        <div class="paper" id="paper" aria-busy={isBusy}>{sheet.value && <Pages {...sheet.value} />}</div>
      </div>
    </Slot>
  );
}
