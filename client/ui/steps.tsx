/** The reasoner's steps. */

import type { VNode } from "preact";
import { facts } from "../model/facts.ts";
import type { Step } from "../model/types.ts";
import { Link } from "./controls.tsx";

/** To a technique's place in Learn. */
export function TechniqueLink({ technique, title }: { technique: string; title?: string }): VNode {
  const known = facts.techniques[technique];
  return <Link href={`/learn/techniques#${known.anchor}`}>{title ?? known.title}</Link>;
}

/** `onPoint` gets the rows of the step under the pointer or the focus. */
export function StepList({ steps, onPoint }: { steps: Step[]; onPoint: (rows: number[]) => unknown }): VNode {
  return (
    <ol class="steps">
      {steps.map(({ title, text, technique, rows }, index) => (
        <li
          key={index}
          onPointerEnter={() => onPoint(rows)}
          onFocusIn={() => onPoint(rows)}
        >
          <p>
            <TechniqueLink technique={technique} title={title} />
          </p>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}
