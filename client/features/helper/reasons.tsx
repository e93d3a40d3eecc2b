/** Why the helper advises as it does: beside the board, or on a phone on a screen of its own. */

import type { VNode } from "preact";
import type { Suggestion } from "../../model/types.ts";
import { _, sentences } from "../../platform/text.ts";
import { Board } from "../../ui/board/board.tsx";
import { Code, CodeList } from "../../ui/board/pieces.tsx";
import { Button } from "../../ui/controls.tsx";
import { WholeScreen } from "../../ui/dialog.tsx";
import { ReasonView } from "../../ui/reasons/reason.tsx";
import { StepByStep } from "../../ui/reasons/steps.tsx";
import { litRow } from "../../ui/reasons/walk.ts";
import type { HelperPage } from "./controller.ts";

interface ReasonsProps {
  page: HelperPage;
  advice: Suggestion;
}

function titleOf({ candidates }: Suggestion): string {
  return candidates ? _("Why this guess") : _("Something does not add up");
}

/** How the rows lead to the code, or which of them clash. */
function Reasoning({ page: { rules, consultation } }: { page: HelperPage }): VNode | null {
  const reasoning = consultation.reasoning.result.value;
  const steps = consultation.steps.value;
  const clash = consultation.clash.value;
  if (clash) return <ReasonView rules={rules} walk={clash} />;
  return reasoning && (
    <>
      {steps && <h3>{reasoning.candidates === 1 ? _("How the rows lead to it") : _("What the rows show so far")}</h3>}
      {steps && <StepByStep rules={rules} walk={steps} />}
      {reasoning.note && <p class="quiet">{reasoning.note}</p>}
    </>
  );
}

function Reasons({ page, advice }: ReasonsProps): VNode {
  const { rules } = page;
  const { guess, reason, why_probe, alternative, codes } = advice;
  return (
    <>
      {guess && !page.app.isWide.value && <Code rules={rules} code={guess} />}
      <p>{sentences(reason, why_probe)}</p>
      {alternative && (
        <p class="offer">
          <Code rules={rules} code={alternative.guess} isSmall />
          <Button onClick={() => page.use(alternative.guess)}>{_("Go for the win")}</Button>
        </p>
      )}
      {codes.length > 1 && (
        <details>
          <summary>{_("See all {count}", { count: codes.length })}</summary>
          <CodeList rules={rules} codes={codes} />
        </details>
      )}
      <Reasoning page={page} />
    </>
  );
}

export function ReasonsCard(props: ReasonsProps): VNode {
  return (
    <section class="card reasons" id="reasons" aria-label={_("Reasons")} tabindex={0}>
      <h2>{titleOf(props.advice)}</h2>
      <Reasons {...props} />
    </section>
  );
}

export function ReasonsScreen(props: ReasonsProps): VNode {
  const { page, advice } = props;
  const { rules, sheet: { rows }, consultation: { spot } } = page;
  return (
    <WholeScreen id="why" title={titleOf(advice)} onClose={() => page.showsReasons.value = false}>
      {rows.length > 0 && (
        <Board
          rules={rules}
          turns={rows}
          lookOf={(row) => litRow(spot, row)}
          ghosts={spot.supposed}
          look="solved"
        />
      )}
      <section class="card reasons" id="reasons" aria-label={_("Reasons")} tabindex={0}>
        <Reasons {...props} />
      </section>
    </WholeScreen>
  );
}
