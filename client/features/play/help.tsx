/** How a nudge and a hint's reason look. */

import type { VNode } from "preact";
import { matchPegs } from "../../model/scoring.ts";
import { _, sentences } from "../../platform/text.ts";
import { CodeLine, Earned, ReplyPicture } from "../../ui/board/pieces.tsx";
import { Button, IconButton } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ReasonView } from "../../ui/reasons/reason.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import type { Table } from "./table.ts";

/** It is there while empty too, so that screen readers notice what comes. */
export function NudgeCard({ table: { nudge, rules } }: { table: Table }): VNode {
  const { card } = nudge;
  const buttons = (
    <>
      {card?.offer && (
        <Button look={card.walk ? "primary" : "plain"} onClick={card.offer.take}>{card.offer.label}</Button>
      )}
      <IconButton icon="close" label={_("Close")} onClick={() => nudge.close()} />
    </>
  );
  return (
    <div class="nudge" id="nudge-card" role="status">
      {card?.walk && <ReasonView rules={rules} walk={card.walk}>{buttons}</ReasonView>}
      {card?.text && (
        <div class="pointer">
          <p>{card.text}</p>
          {buttons}
        </div>
      )}
    </div>
  );
}

export function WhyItFits({ table: { rules, record, explainedHint } }: { table: Table }): VNode | null {
  const code = explainedHint.value;
  if (!code) return null;
  return (
    <Dialog id="aside" title={_("Why it fits")} closesOnBack onClose={() => explainedHint.value = null}>
      <CodeLine rules={rules} code={code} sentence={_("Suppose the code is {picture}")} />
      <p>{sentences(_("Then each row earns just the reply that it got."), wordsOf(rules).pinsBelow)}</p>
      <ol class="clue-rows">
        {record.turns.map((turn, index) => (
          <li key={index}>
            <span class="row-number">{index + 1}</span>
            <Earned rules={rules} guess={turn.guess} pins={matchPegs(code, turn.guess).pins} marks={turn.marks} />
            <ReplyPicture rules={rules} reply={turn} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
