/** The low sheet that rises under a finished game. */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../platform/text.ts";
import { classes } from "./hooks.ts";

/** In letters. A longer one is set smaller, so that the sheet stays low. */
const LONG_HEADLINE = 20;

interface SheetProps {
  headline: string;
  /** Beside the headline. */
  figure?: ComponentChildren;
  /** For a game that has only just ended. */
  takesFocus: boolean;
  actions: ComponentChildren;
  children?: ComponentChildren;
}

export function ResultSheet({ headline, figure, takesFocus, actions, children }: SheetProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="result" id="result" aria-label={_("Result")}>
      <header>
        <h2 ref={heading} class={classes(headline.length > LONG_HEADLINE && "long")} tabindex={-1}>{headline}</h2>
        {figure}
      </header>
      {children}
      <div class="buttons">{actions}</div>
    </section>
  );
}
