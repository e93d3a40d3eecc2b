/** What the helper has to say: the next guess, the suspect rows, or the found code. */

import type { RefObject, VNode } from "preact";
import type { Explanation, Suggestion, Suspect } from "../../model/types.ts";
import { _, sentences } from "../../platform/text.ts";
import { Code, CodeList, ReplyPicture } from "../../ui/board/pieces.tsx";
import { Button } from "../../ui/controls.tsx";
import { ReasonView } from "../../ui/reasons/reason.tsx";
import { StepByStep } from "../../ui/reasons/steps.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import { replyWords } from "../../ui/words/clues.ts";
import { goesOn, headlineOf } from "./consultation.ts";
import type { HelperPage } from "./controller.ts";

interface AdviceProps {
  page: HelperPage;
  advice: Suggestion;
}

function RevealButton({ page }: { page: HelperPage }): VNode {
  return <Button onClick={() => page.aimAt("secret")}>{wordsOf(page.rules).enterRevealed}</Button>;
}

function Advice({ page, advice, onWhy }: AdviceProps & { onWhy: () => void }): VNode {
  const { rules, sheet: { secret } } = page;
  const { title, detail } = headlineOf(rules, advice);
  const guess = goesOn(advice) ? advice.guess : null;
  const code = secret ?? guess;
  return (
    <>
      <div>
        <h2>{title}</h2>
        {detail}
        {code && <Code rules={rules} code={code} isSmall />}
      </div>
      {secret && <Button onClick={() => page.forgetSecret()}>{_("Forget it")}</Button>}
      {!secret && !advice.candidates && <RevealButton page={page} />}
      {guess && <Button look="link to-review" onClick={onWhy}>{_("Why?")}</Button>}
      {guess && <Button look="primary" onClick={() => page.use(guess)}>{_("Use this")}</Button>}
    </>
  );
}

/** It stays in view beside the keys. */
export function AdviceBar({ page, onWhy }: { page: HelperPage; onWhy: () => void }): VNode {
  const { result, refusal, wait, isRunning } = page.consultation.advice;
  return (
    <section class="advice" id="advice" aria-label={_("Advice")} aria-busy={isRunning.value}>
      {result.value && <Advice page={page} advice={result.value} onWhy={onWhy} />}
      {refusal.value && <p class="refusal">{refusal.value.message}</p>}
      {wait.value && <p role="status">{wait.value}</p>}
    </section>
  );
}

/** How the rows lead to the code, or which of them clash. */
function Reasoning({ page, reasoning }: { page: HelperPage; reasoning: Explanation }): VNode {
  const { note, candidates } = reasoning;
  const steps = page.consultation.steps.value;
  const clash = page.consultation.clash.value;
  if (clash) {
    return (
      <>
        <h3>{_("The fewest rows that clash")}</h3>
        <ReasonView rules={page.rules} walk={clash} />
      </>
    );
  }
  return (
    <>
      {steps && <h3>{candidates === 1 ? _("How the rows lead to it") : _("What the rows show so far")}</h3>}
      {steps && <StepByStep rules={page.rules} walk={steps} />}
      {note && <p class="quiet">{note}</p>}
    </>
  );
}

export function Reasons({ page, advice, ref }: AdviceProps & { ref: RefObject<HTMLElement | null> }): VNode {
  const { rules } = page;
  const { candidates, reason, why_probe, alternative, codes, turns } = advice;
  const reasoning = page.consultation.reasoning.result.value;
  return (
    <section ref={ref} class="card" id="reasons" aria-label={_("Reasons")} tabindex={-1}>
      <h2>{candidates ? _("Why this guess") : _("Something does not add up")}</h2>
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
      {candidates > 0 && turns.length > 0 && <RevealButton page={page} />}
      {reasoning && <Reasoning page={page} reasoning={reasoning} />}
    </section>
  );
}

/** The replies that would mend a row, one tap each. */
export function Corrections({ page, advice, suspect: { row, replies } }: AdviceProps & { suspect: Suspect }): VNode {
  const { rules } = page;
  const words = wordsOf(rules);
  return (
    <div class="corrections">
      <p>
        {advice.mistakes ? _("This reply is wrong. It should be:") : _("This reply may be wrong. These would fit:")}
      </p>
      {replies.map(([black, white]) => (
        <Button
          key={`${black} ${white}`}
          aria-label={_("Correct row {row} to {reply}", { row, reply: replyWords(rules, { black, white }) })}
          onClick={() => page.correct(row, { black, white })}
        >
          <ReplyPicture rules={rules} reply={{ black, white }} />
          {rules.look === "pegs" && [words.black(black), words.white(white)].join("\n")}
        </Button>
      ))}
    </div>
  );
}
