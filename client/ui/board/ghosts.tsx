/** A row of ghost pegs: the code as a supposition, or a step, would have it. */

import type { VNode } from "preact";
import { range } from "../../model/lists.ts";
import type { Fact, Rules } from "../../model/types.ts";
import { Piece } from "./pieces.tsx";

const MOST_ASIDE = 6;

function GhostHole({ rules, facts, hole }: { rules: Rules; facts: Fact[]; hole: number }): VNode {
  const here = facts.flatMap((fact) => "hole" in fact && fact.hole === hole ? fact : []);
  const fact = here.find(({ present }) => present) ?? here.at(-1);
  return <Piece rules={rules} symbol={fact?.symbol ?? null} mark={fact && !fact.present ? "gray" : undefined} />;
}

/** Beside the holes stand the symbols that would be in, or out. */
export function GhostRow({ rules, facts }: { rules: Rules; facts: Fact[] }): VNode {
  const aside = facts.flatMap((fact) => "least" in fact && (fact.least || !fact.most) ? fact : []);
  return (
    <div class="row ghosts" aria-hidden="true">
      <span class="row-number">?</span>
      <span class="code">
        {range(0, rules.pegs - 1).map((hole) => <GhostHole key={hole} rules={rules} facts={facts} hole={hole} />)}
      </span>
      <span class="answer">
        {aside.slice(-MOST_ASIDE).map(({ symbol, least }) => (
          <Piece key={symbol} rules={rules} symbol={symbol} mark={least ? "yellow" : "gray"} />
        ))}
      </span>
    </div>
  );
}
