/** The rules as one chip, and the sheet that it opens. */

import type { ComponentChildren, VNode } from "preact";
import { facts } from "../../model/facts.ts";
import type { Rules } from "../../model/types.ts";
import { _ } from "../../platform/text.ts";
import { Count } from "../../ui/board/secret.tsx";
import { Button, Chip, Segments } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { RulesForm } from "../../ui/rules-form.tsx";
import { wordsOf } from "../../ui/words/by-kind.ts";
import type { RulesChoice } from "./rules-choice.ts";

interface PickerProps {
  choice: RulesChoice;
  rules: Rules;
}

export function RulesChip({ choice, rules }: PickerProps): VNode {
  const label = _("Rules: {rules}", { rules: rules.description });
  return (
    <Chip id="rules-chip" aria-label={label} onClick={() => choice.isDialogOpen.value = true}>{rules.description}</Chip>
  );
}

/** Those that a duel offers in one tap. */
export function QuickRules({ choice, rules }: PickerProps): VNode {
  return (
    <Segments
      name="quick-rules"
      label={_("Rules")}
      choices={Object.entries(facts.duel_rules)}
      value={rules.name}
      onChange={(name) => choice.pick(facts.rules[name])}
    />
  );
}

/** Its `children` are ways to play with rules of their own. */
export function RulesDialog({ choice, rules, children }: PickerProps & { children?: ComponentChildren }): VNode | null {
  if (!choice.isDialogOpen.value) return null;
  const close = () => choice.isDialogOpen.value = false;
  return (
    <Dialog id="rules" title={_("Rules")} onClose={close}>
      <p class="live-count" role="status">
        <Count sentence={wordsOf(rules).possible(rules.codes)} count={rules.codes} />
      </p>
      <RulesForm
        rules={rules}
        onPick={(picked) => choice.pick(picked)}
        onKind={(kind) => choice.pickKind(kind)}
        folds
      />
      <div class="buttons">
        {children}
        <Button look="primary" onClick={close}>{_("Done")}</Button>
      </div>
    </Dialog>
  );
}
