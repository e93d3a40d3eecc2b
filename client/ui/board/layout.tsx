/** Where a page's main board and its neighbours stand. `layout.css` arranges each stage. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Rules } from "../../model/types.ts";
import { Slot } from "../frame.tsx";
import { classes } from "../hooks.ts";

export type Stage = "playing" | "over" | "making" | "watching" | "helping" | "handover" | "cards";

interface LayoutProps {
  stage: Stage;
  rules: Rules;
  look?: string;
  /** Beside the board, or on a phone around it. */
  side?: ComponentChildren;
  children?: ComponentChildren;
}

export function Layout({ stage, rules, look, side, children }: LayoutProps): VNode {
  useLayoutEffect(() => {
    document.body.classList.toggle("playing", stage === "playing");
    document.body.dataset.kind = rules.kind;
  }, [stage, rules.kind]);
  return (
    <Slot name="screen">
      <div
        id="table"
        class={classes("table", look)}
        data-stage={stage}
        data-pegs={rules.pegs}
        style={{ "--pegs": rules.pegs }}
      >
        <div class="play">{children}</div>
        {side && <div class="side">{side}</div>}
      </div>
    </Slot>
  );
}

/** The line over the board. */
export function Status({ progress, counter }: { progress: string; counter: string }): VNode {
  return (
    <p class="status">
      <b id="progress">{progress}</b> <span id="counter">{counter}</span>
    </p>
  );
}
