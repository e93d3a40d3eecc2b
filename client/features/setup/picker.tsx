/** The four switches above the board, and More rules. */

import type { VNode } from "preact";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import type { Entry } from "../../ui/board/entry.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { FourSwitches, KindChoice, RulesForm } from "../../ui/rules-form.tsx";
import type { RulesChoice } from "./rules-choice.ts";

function formProps(choice: RulesChoice, rules: Rules) {
  return { rules, onPick: (picked: Rules) => choice.pick(picked), onKind: (kind: string) => choice.pickKind(kind) };
}

/** The entry has the rules that are shown, and says why a choice is refused. */
export function Picker(
  { choice, entry, offersKind }: { choice: RulesChoice; entry: Entry; offersKind?: boolean },
): VNode {
  const { rules } = entry;
  const props = { ...formProps(choice, rules), onRefuse: (text: string) => entry.refuse({ text }) };
  return (
    <div class="picker" id="picker" role="group" aria-label={_("Rules")}>
      {offersKind && <KindChoice {...props} name="kind" />}
      {rules.kind === "colours" && <FourSwitches {...props} />}
      <p class="more-rules">
        <span class="quiet">{rules.description}</span>
        <Button look="link" onClick={() => choice.isDialogOpen.value = true}>{_("More rules")}</Button>
      </p>
    </div>
  );
}

export function RulesDialog({ choice, rules }: { choice: RulesChoice; rules: Rules }): VNode | null {
  if (!choice.isDialogOpen.value) return null;
  const close = () => choice.isDialogOpen.value = false;
  return (
    <Dialog id="more-rules" title={_("More rules")} onClose={close}>
      <RulesForm {...formProps(choice, rules)} />
      <div class="buttons">
        <Button look="primary" onClick={close}>{_("Done")}</Button>
      </div>
    </Dialog>
  );
}
