/** The tools between the board and the keys. */

import type { ComponentChildren, VNode } from "preact";
import { isBegun } from "../../model/records.ts";
import { _ } from "../../platform/text.ts";
import { Segments, Tool } from "../../ui/controls.tsx";
import { useFocus } from "../../ui/hooks.ts";
import { NotebookGrid } from "../../ui/notebook.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import type { Table } from "./table.ts";

/** Where `layout.css` shows the notebook's own help. */
const ROOMY = "(min-width: 760px) and (min-height: 521px)";

export function NotebookPlace({ table }: { table: Table }): VNode {
  const { rules, record } = table;
  return (
    <div class="notebook-place">
      <section translate={false} class="notebook" id="notebook" aria-label={_("Notebook")}>
        <NotebookGrid
          rules={rules}
          notebook={record.notebook}
          onTap={(square) => table.tapNotebook(square)}
          onHold={(square) => table.holdNotebook(square)}
        />
        <p class="quiet">{wordsOf(rules).notebookHelp}</p>
      </section>
    </div>
  );
}

export function Tools({ table, children }: { table: Table; children?: ComponentChildren }): VNode {
  const { record, config, nudge } = table;
  const nudgeTool = useFocus<HTMLButtonElement>(nudge.focusTool);
  return (
    <div class="tools" inert={Boolean(record.resigned)}>
      {config.difficulty && !isBegun(record) && (
        <Segments
          id="difficulty"
          name="difficulty"
          label={_("Difficulty")}
          choices={[["normal", _("Normal")], ["easy", _("Easy")]]}
          value={record.difficulty}
          onChange={(difficulty) => table.chooseDifficulty(difficulty)}
        />
      )}
      {children}
      {config.hasNudge(record) && <Tool ref={nudgeTool} icon="nudge" onClick={() => nudge.ask()}>{_("Nudge")}</Tool>}
      {config.hasHint(record) && <Tool id="hint" icon="hint" onClick={() => table.hint()}>{_("Hint")}</Tool>}
      <Tool
        id="notebook-toggle"
        icon="notebook"
        aria-expanded={table.isNotebookOpen}
        onClick={() => table.toggleNotebook(matchMedia(ROOMY).matches)}
      >
        {_("Notebook")}
      </Tool>
      {config.givingUp && <Tool id="resign" icon="flag" onClick={() => table.giveUp()}>{config.givingUp.tool}</Tool>}
    </div>
  );
}
