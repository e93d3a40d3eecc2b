/** Where a page's main board and its neighbours stand. `layout.css` arranges each stage. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Rules } from "../../model/types.ts";
import { Slot } from "../frame.tsx";
import { classes } from "../hooks.ts";

export type Stage = "playing" | "over" | "making" | "watching" | "handover" | "cards";

interface LayoutProps {
  stage: Stage;
  rules: Rules;
  look?: string;
  /** Under the board, or beside it on a phone that lies on its side. */
  controls?: ComponentChildren;
  /** Beside the board, or on a phone under it. */
  side?: ComponentChildren;
  children?: ComponentChildren;
}

export function Layout({ stage, rules, look, controls, side, children }: LayoutProps): VNode {
  useLayoutEffect(() => {
    document.body.classList.toggle("one-screen", stage === "playing" || stage === "over");
    document.body.dataset.kind = rules.kind;
  }, [stage, rules.kind]);
  return (
    <Slot name="screen">
      <div
        id="table"
        class={classes("table", side ? "with-side" : "", look)}
        data-stage={stage}
        data-pegs={rules.pegs}
        style={{ "--pegs": rules.pegs }}
      >
        <div class="play">{children}</div>
        {controls && <div class="controls">{controls}</div>}
        {side && <div class="side">{side}</div>}
      </div>
    </Slot>
  );
}
