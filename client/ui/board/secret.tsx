/** The top of a board: the secret, under its caps until the game ends. */

import type { ComponentChildren, VNode } from "preact";
import { range } from "../../model/lists.ts";
import type { Rules } from "../../model/types.ts";
import { figure } from "../../platform/text.ts";
import { Icon } from "../controls.tsx";
import { wordsOf } from "../words/by-kind.ts";
import { codeWords } from "../words/clues.ts";
import { Piece } from "./pieces.tsx";

/** A sentence with its figure made large. */
export function Count({ sentence, count }: { sentence: string; count: number }): VNode {
  const [before, after] = sentence.split(figure(count));
  if (after === undefined) return <>{sentence}</>;
  return (
    <>
      {before && <span>{before}</span>}
      <b>{figure(count)}</b>
      {after}
    </>
  );
}

interface SecretProps {
  rules: Rules;
  /** None while it is covered. */
  code?: string | null | false;
  /** Beside it. By default, what it is. */
  children?: ComponentChildren;
}

export function SecretCode({ rules, code }: SecretProps): VNode {
  return (
    <span class="code" role="img" aria-label={code ? codeWords(rules, code) : wordsOf(rules).covered}>
      {range(0, rules.pegs - 1).map((hole) => (
        <span key={hole} class={code ? "uncovered" : "covered"}>
          {code && <Piece rules={rules} symbol={code[hole]} />}
        </span>
      ))}
    </span>
  );
}

export function Secret({ rules, code, children }: SecretProps): VNode {
  return (
    <div class="secret">
      <span class="row-number">
        <Icon name={code ? "unlock" : "lock"} />
      </span>
      <SecretCode rules={rules} code={code} />
      <p class="beside">{children || wordsOf(rules).name}</p>
    </div>
  );
}
