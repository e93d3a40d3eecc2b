/** Junior, for a child who cannot read: no question to answer, no figure and no review. */

import type { VNode } from "preact";
import { isWon } from "../../model/records.ts";
import { _ } from "../../platform/text.ts";
import { Button, Icon } from "../../ui/controls.tsx";
import type { TableConfig } from "../play/config.ts";
import { type Offered, rowOfGuess } from "../play/judges.ts";
import { Result } from "../play/result.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Table } from "../play/table.ts";

function refuseRepeats({ code, game, entry, play }: Offered): void {
  const row = rowOfGuess(game.record, code);
  if (row) entry.refuse({ text: _("You have already played this."), row });
  else play();
}

export function juniorConfig(usual: TableConfig): TableConfig {
  return {
    ...usual,
    progress: ({ turns }) => _("Guess {number}", { number: turns.length + 1 }),
    counter: () => "",
    intro: () => "marks",
    isCrowded: () => true,
    hasNudge: () => false,
    judge: { consider: refuseRepeats },
    givingUp: null,
    coach: () => null,
  };
}

export function JuniorView({ table, onAgain }: { table: Table; onAgain: () => void }): VNode {
  const hasWon = isWon(table.record);
  const again = (
    <Button look="primary" onClick={onAgain}>
      <Icon name="again" />
      {_("Play again")}
    </Button>
  );
  const result = (
    <Result table={table} headline={hasWon && _("You did it!")} remark="" actions={again}>
      {hasWon && <p class="stars" aria-hidden="true">{[1, 2, 3].map((star) => <Icon key={star} name="star" />)}</p>}
    </Result>
  );
  return <TableView table={table} guessIcon="check" result={result} />;
}
