/** Pegs, digits and pins. The server's `parts/pieces.html` draws the same markup for its texts. */

import type { VNode } from "preact";
import { range } from "../../model/lists.ts";
import type { Mark, Pin, Reply, Rules } from "../../model/types.ts";
import { _, withCommas } from "../../platform/text.ts";
import { Filled } from "../controls.tsx";
import { classes } from "../hooks.ts";
import { wordsOf } from "../words/by-kind.ts";
import { codeWords, paintOf, replyLetters, replyWords, symbolName } from "../words/clues.ts";

interface PieceProps {
  rules: Rules;
  /** Null for an empty hole. */
  symbol: string | null;
  mark?: Mark;
  isLit?: boolean;
}

export function Piece({ rules, symbol, mark, isLit }: PieceProps): VNode {
  if (rules.look === "tiles") {
    return <span class={classes("tile", !symbol && "empty", isLit && "lit")} data-mark={mark}>{symbol}</span>;
  }
  if (symbol === null) return <span class="hole" />;
  return <span class={classes("peg", isLit && "lit")} data-paint={paintOf(rules, symbol).number} data-mark={mark} />;
}

/** A symbol on a key or a square, where a digit needs no tile. */
export function Face({ rules, symbol }: { rules: Rules; symbol: string }): VNode {
  return rules.look === "tiles" ? <>{symbol}</> : <Piece rules={rules} symbol={symbol} />;
}

interface CodeProps {
  rules: Rules;
  code: string;
  marks?: Mark[] | null;
  isSmall?: boolean;
  litHoles?: number[];
}

export function Code({ rules, code, marks, isSmall, litHoles }: CodeProps): VNode {
  return (
    <span class={classes("code", isSmall && "small")} role="img" aria-label={codeWords(rules, code)} translate={false}>
      {[...code].map((symbol, hole) => (
        <Piece key={hole} rules={rules} symbol={symbol} mark={marks?.[hole]} isLit={litHoles?.includes(hole)} />
      ))}
    </span>
  );
}

export function CodeList({ rules, codes }: { rules: Rules; codes: string[] }): VNode {
  return (
    <ul class="code-list">
      {codes.map((code, index) => (
        <li key={index}>
          <Code rules={rules} code={code} isSmall />
        </li>
      ))}
    </ul>
  );
}

/** A sentence with a code at `{picture}`. */
export function CodeLine({ rules, code, sentence }: { rules: Rules; code: string; sentence: string }): VNode {
  return (
    <p class="secret-line">
      <Filled sentence={sentence}>
        <Code rules={rules} code={code} isSmall />
      </Filled>
    </p>
  );
}

export function PinPicture({ rules, pin }: { rules: Rules; pin: Pin }): VNode {
  if (rules.look === "pegs") return <span class={`pin ${pin ?? "none"}`} />;
  return <span class={`beast ${pin ?? "none"}`} />;
}

function pinAt(place: number, { black, white }: Reply): Pin {
  if (place > black + white) return null;
  return place <= black ? "black" : "white";
}

/** Pins stand in a huddle, so that none seems to belong to a place. The setting 1A2B shows `data-letters` instead. */
export function ReplyPicture({ rules, reply }: { rules: Rules; reply: Reply }): VNode {
  const label = { role: "img" as const, "aria-label": replyWords(rules, reply), "data-letters": replyLetters(reply) };
  if (rules.look === "pegs") {
    return (
      <span class="reply pins" data-pegs={rules.pegs} {...label}>
        {range(1, rules.pegs).map((place) => <PinPicture key={place} rules={rules} pin={pinAt(place, reply)} />)}
      </span>
    );
  }
  return (
    <span class="reply herd" {...label}>
      {(["black", "white"] as const).map((side) => (
        <span key={side} class={classes("tally", side, !reply[side] && "zero")}>
          <b>{reply[side]}</b>
        </span>
      ))}
    </span>
  );
}

interface EarnedProps {
  rules: Rules;
  guess: string;
  pins: Pin[];
  marks?: Mark[] | null;
}

/** A guess with, under each peg, the pin that it earned. */
export function Earned({ rules, guess, pins, marks }: EarnedProps): VNode {
  const words = pins.map((pin, hole) => {
    const symbol = symbolName(rules, guess[hole]);
    return pin ? wordsOf(rules).earned[pin](symbol) : _("{symbol} earned nothing", { symbol });
  });
  return (
    <span class="code small" role="img" aria-label={withCommas(...words)}>
      {pins.map((pin, hole) => (
        <span key={hole} class="earned">
          <Piece rules={rules} symbol={guess[hole]} mark={marks?.[hole]} />
          <PinPicture rules={rules} pin={pin} />
        </span>
      ))}
    </span>
  );
}
