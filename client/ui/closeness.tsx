import type { VNode } from "preact";
import type { Rules } from "../model/types.ts";

/** How far a player has come. Each halving of the codes left fills as much of it. */
export function Closeness({ rules, left }: { rules: Rules; left: number }): VNode {
  return <span class="meter" style={{ "--share": 1 - Math.log(left) / Math.log(rules.codes) }} />;
}
