/** The notebook's grid: symbols along the top, and places down the side. */

import type { HTMLAttributes, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { range } from "../model/lists.ts";
import { type Note, type Notebook, noteOn, type Square } from "../model/notebook.ts";
import type { Rules } from "../model/types.ts";
import { _, capital } from "../platform/text.ts";
import { Face } from "./board/pieces.tsx";
import { noteWords, squareWords, symbolName } from "./words/clues.ts";

const SIGNS: Partial<Record<Note, string>> = { maybe: "?", no: "×", here: "✓" };
const LONG_PRESS = 450;

interface NotebookProps {
  rules: Rules;
  notebook: Notebook;
}

function lookOf({ rules, notebook }: NotebookProps, square: Square) {
  const { symbol, place } = square;
  const note = noteOn(notebook, square);
  return {
    class: "square",
    "data-note": note,
    "data-column": noteOn(notebook, { symbol }),
    children: place ? SIGNS[note] : <Face rules={rules} symbol={symbol} />,
  };
}

interface GridProps extends HTMLAttributes<HTMLTableElement> {
  rules: Rules;
  /** `index` counts the squares row by row. */
  draw: (square: Square, index: number) => VNode;
}

function Grid({ rules, draw, ...rest }: GridProps): VNode {
  const symbols = [...rules.symbols];
  return (
    <table style={{ "--symbols": symbols.length }} {...rest}>
      <thead>
        <tr>
          <td />
          {symbols.map((symbol, column) => <th key={symbol} scope="col">{draw({ symbol }, column)}</th>)}
        </tr>
      </thead>
      <tbody>
        {range(1, rules.pegs).map((place) => (
          <tr key={place}>
            <th scope="row">{place}</th>
            {symbols.map((symbol, column) => (
              <td key={symbol}>{draw({ symbol, place }, place * symbols.length + column)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One that is only shown. */
export function NotebookPicture(props: NotebookProps): VNode {
  const { rules, notebook } = props;
  function labelOf(square: Square): string {
    const ofSymbol = noteOn(notebook, { symbol: square.symbol });
    if (square.place) return noteWords(ofSymbol === "out" ? "no" : noteOn(notebook, square));
    return _("{square}: {mark}", { square: capital(symbolName(rules, square.symbol)), mark: noteWords(ofSymbol) });
  }
  const draw = (square: Square) => <span role="img" aria-label={labelOf(square)} {...lookOf(props, square)} />;
  return (
    <div class="notebook" translate={false}>
      <Grid rules={rules} draw={draw} />
    </div>
  );
}

interface NotebookGridProps extends NotebookProps {
  onTap: (square: Square) => unknown;
  /** Only for a symbol in a place. */
  onHold: (square: Square) => unknown;
}

/** It is one stop for Tab. The arrows move within it, and Shift with Enter holds a square. */
export function NotebookGrid(props: NotebookGridProps): VNode {
  const { rules, notebook, onTap, onHold } = props;
  const [tabStop, setTabStop] = useState(0);
  // iPhones have no event for a long press.
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; wasHeld?: boolean }>({}).current;
  const endPress = () => clearTimeout(press.timer);

  function startPress(square: Square): void {
    endPress();
    press.wasHeld = false;
    if (!square.place) return;
    press.timer = setTimeout(() => {
      press.wasHeld = true;
      onHold(square);
    }, LONG_PRESS);
  }

  function handleKey(event: KeyboardEvent, square: Square, index: number): void {
    const across = rules.symbols.length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    const isHold = event.key === "Enter" && event.shiftKey && square.place;
    if (isHold || step) event.preventDefault();
    if (isHold) onHold(square);
    const to = step && (event.target as Element).closest("table")?.querySelectorAll("button")[index + step];
    if (!to) return;
    setTabStop(index + step);
    to.focus();
  }

  const squares = rules.symbols.length * (rules.pegs + 1);
  const draw = (square: Square, index: number) => (
    <button
      type="button"
      tabindex={index === tabStop % squares ? 0 : -1}
      aria-label={squareWords(rules, notebook, square)}
      onClick={(event) => (press.wasHeld && event.detail) || onTap(square)}
      onPointerDown={() => startPress(square)}
      onKeyDown={(event) => handleKey(event, square, index)}
      {...lookOf(props, square)}
    />
  );
  return (
    <Grid
      rules={rules}
      draw={draw}
      onPointerUp={endPress}
      onPointerOut={endPress}
      onPointerCancel={endPress}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
