/** The tools beside the keys, the notebook that one of them opens, and the choice of difficulty. */

import type { VNode } from "preact";
import { isBegun } from "../../model/records.ts";
import { _ } from "../../platform/text.ts";
import { Icon, Segments, Tool } from "../../ui/controls.tsx";
import { useFocus } from "../../ui/hooks.ts";
import { NotebookGrid } from "../../ui/notebook.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import type { Table } from "./table.ts";

type WithNotebook = Pick<
  Table,
  "app" | "rules" | "record" | "isNotebookInView" | "toggleNotebook" | "tapNotebook" | "holdNotebook"
>;

export function NotebookTool({ table }: { table: WithNotebook }): VNode {
  return (
    <Tool
      id="notebook-toggle"
      icon="notebook"
      aria-expanded={table.isNotebookInView}
      onClick={() => table.toggleNotebook()}
    >
      {_("Notebook")}
    </Tool>
  );
}

export function NotebookPlace({ table }: { table: WithNotebook }): VNode {
  const { rules, record } = table;
  const isWide = table.app.isWide.value;
  return (
    <section translate={false} class="notebook" id="notebook" aria-label={_("Notebook")}>
      {isWide && (
        <h2>
          <Icon name="notebook" />
          {_("Notebook")}
        </h2>
      )}
      <NotebookGrid
        rules={rules}
        notebook={record.notebook}
        onTap={(square) => table.tapNotebook(square)}
        onHold={(square) => table.holdNotebook(square)}
      />
      {isWide && <p class="quiet">{wordsOf(rules).notebookHelp}</p>}
    </section>
  );
}

export function DifficultyChoice({ table }: { table: Table }): VNode | null {
  const { record, config, rules } = table;
  if (!config.difficulty || isBegun(record) || table.hasEnded) return null;
  const { normal, easy } = wordsOf(rules).difficulties;
  return (
    <Segments
      id="difficulty"
      name="difficulty"
      label={_("Difficulty")}
      choices={[["normal", _("Normal"), normal], ["easy", _("Easy"), easy]]}
      value={record.difficulty}
      onChange={(difficulty) => table.chooseDifficulty(difficulty)}
    />
  );
}

export function Tools({ table }: { table: Table }): VNode {
  const { record, config, nudge } = table;
  const nudgeTool = useFocus<HTMLButtonElement>(nudge.focusTool);
  return (
    <>
      {config.hasNudge(record) && (
        <Tool
          ref={nudgeTool}
          id="nudge"
          icon="nudge"
          look={nudge.card || nudge.isThinking ? "lit" : ""}
          aria-busy={nudge.isThinking}
          onClick={() => nudge.ask()}
        >
          {_("Nudge")}
        </Tool>
      )}
      {config.hasHint(record) && <Tool id="hint" icon="hint" onClick={() => table.hint()}>{_("Hint")}</Tool>}
      {config.hasNotebook && <NotebookTool table={table} />}
    </>
  );
}
