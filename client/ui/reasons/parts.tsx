/** A sentence of the coach's, with its symbols drawn as pegs or digits. */

import type { VNode } from "preact";
import type { Parts, Rules } from "../../model/types.ts";
import { Code } from "../board/pieces.tsx";
import { codeWords } from "../words/clues.ts";

interface Run {
  /** Symbols that stand side by side. */
  code: string;
  text: string;
}

function runsIn(parts: Parts): Run[] {
  const runs = [{ code: "", text: "" }];
  for (const part of parts) {
    const last = runs[runs.length - 1];
    if (typeof part === "string") last.text += part;
    else if (last.text) runs.push({ code: part.symbol, text: "" });
    else last.code += part.symbol;
  }
  return runs;
}

/** For a screen reader. */
export function spoken(rules: Rules, parts: Parts): string {
  return runsIn(parts).map(({ code, text }) => (code && codeWords(rules, code)) + text).join("");
}

export function PartsText({ rules, parts }: { rules: Rules; parts: Parts }): VNode {
  const drawn = runsIn(parts).map(({ code, text }, index) => {
    if (!code) return text;
    // A picture keeps the punctuation after it on its line.
    const [punctuation] = /^[,.:、，。]?/.exec(text) ?? [""];
    return [
      <span key={index} class="pictured">
        <Code rules={rules} code={code} />
        {punctuation}
      </span>,
      text.slice(punctuation.length),
    ];
  });
  return <>{drawn}</>;
}
