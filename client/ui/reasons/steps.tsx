/** Several steps, one at a time, and the ways from a technique to its practice. */

import type { ComponentChildren, VNode } from "preact";
import { facts } from "../../model/facts.ts";
import type { Rules, Step } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Button, Icon, Link } from "../controls.tsx";
import { ReasonView } from "./reason.tsx";
import type { Walk } from "./walk.ts";

interface PracticeProps {
  /** Null for choosing a guess. */
  technique: string | null;
  kind?: string;
  children?: ComponentChildren;
}

/** To the course's exercises that need it. */
export function PracticeLink({ technique, kind, children }: PracticeProps): VNode {
  const known = technique ? facts.techniques[technique] : null;
  const query = new URLSearchParams({ for: known?.anchor ?? "choosing", ...kind && { kind } });
  return <Link class="practice" href={`/learn/course?${query}`}>{children ?? known?.title}</Link>;
}

export function StepByStep({ rules, walk }: { rules: Rules; walk: Walk<Step> }): VNode {
  const { place, reason, reasons: { length } } = walk;
  return (
    <div class="step-by-step">
      <ReasonView rules={rules} walk={walk} />
      <div class="actions">
        {length > 1 && (
          <Button
            look="square"
            aria-label={_("Earlier step")}
            disabled={!place}
            onClick={() => walk.goTo(place - 1)}
          >
            <Icon name="back" />
          </Button>
        )}
        <p class="quiet" aria-live="polite">
          {length > 1 && <b>{_("Step {step} of {steps}", { step: place + 1, steps: length })}</b>}
          <PracticeLink technique={reason.technique} kind={rules.kind}>{reason.title}</PracticeLink>
        </p>
        {length > 1 && (
          <Button
            look="square primary"
            aria-label={_("Next step")}
            disabled={place === length - 1}
            onClick={() => walk.goTo(place + 1)}
          >
            <Icon name="next" />
          </Button>
        )}
      </div>
    </div>
  );
}
