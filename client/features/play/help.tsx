/** How a nudge and a hint's reason look. */

import type { VNode } from "preact";
import { matchPegs } from "../../model/scoring.ts";
import { _, sentences } from "../../platform/text.ts";
import { CodeLine, Earned, ReplyPicture } from "../../ui/board/pieces.tsx";
import { Button, IconButton } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import type { Nudge } from "./nudge.ts";
import type { Table } from "./table.ts";

/** It is there while empty too, so that screen readers notice what comes. */
export function NudgeCard({ nudge }: { nudge: Nudge }): VNode {
  const { card } = nudge;
  return (
    <div class="nudge" id="nudge-card" role="status">
      {card && (
        <>
          <p tabindex={0}>
            {card.title && <b>{card.title}</b>}
            {card.title && <br />}
            {card.text}
          </p>
          <div>
            {/* By place, so that the focus stays on the first from stage to stage. */}
            {card.offers?.map(({ label, take }, place) => (
              <Button key={place} look="link" onClick={take}>{label}</Button>
            ))}
            <IconButton icon="close" label={_("Close")} onClick={() => nudge.close()} />
          </div>
        </>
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
