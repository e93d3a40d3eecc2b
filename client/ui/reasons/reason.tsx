/** A reason as players read it: what follows, and a few lines that each light what they mean. */

import type { ComponentChildren, VNode } from "preact";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { IconButton, OfferLink } from "../controls.tsx";
import { classes } from "../hooks.ts";
import { PartsText } from "./parts.tsx";
import type { Walk } from "./walk.ts";

interface WalkProps {
  rules: Rules;
  walk: Walk;
}

function AllLines({ rules, walk }: WalkProps): VNode {
  return (
    <ol class="lines" onPointerLeave={({ pointerType }) => pointerType === "mouse" && walk.pointAt(null)}>
      {walk.lines.map(({ parts }, index) => (
        <li
          key={index}
          class={classes(index === walk.line && "pointed")}
          onPointerEnter={() => walk.pointAt(index)}
        >
          <PartsText rules={rules} parts={parts} />
        </li>
      ))}
    </ol>
  );
}

function LineByLine({ rules, walk }: WalkProps): VNode {
  const { lines, showsWhy } = walk;
  const line = walk.line ?? 0;
  const { parts, because } = lines[line];
  // Not disabled at the ends, which would drop the focus.
  const turnTo = (other: number) => ({
    "aria-disabled": !lines[other],
    onClick: () => lines[other] && walk.pointAt(other),
  });
  return (
    <div class="line-by-line" style={{ "--share": (line + 1) / lines.length }}>
      <IconButton icon="back" label={_("Earlier line")} {...turnTo(line - 1)} />
      <p aria-live="polite">
        <PartsText rules={rules} parts={showsWhy.value ? because.flatMap((parts) => [...parts, " "]) : parts} />
        {because.length > 0 && (
          <OfferLink
            label={showsWhy.value ? _("Back") : _("Why?")}
            take={() => showsWhy.value = !showsWhy.value}
          />
        )}
      </p>
      <IconButton icon="next" label={_("Next line")} {...turnTo(line + 1)} />
    </div>
  );
}

/** Its `children` stand beside the conclusion. */
export function ReasonView({ children, ...props }: WalkProps & { children?: ComponentChildren }): VNode {
  const { rules, walk } = props;
  return (
    <div class="reason">
      <header>
        <p>
          <PartsText rules={rules} parts={walk.reason.conclusion_parts} />
        </p>
        {children}
      </header>
      {walk.isByLine ? <LineByLine {...props} /> : <AllLines {...props} />}
    </div>
  );
}
