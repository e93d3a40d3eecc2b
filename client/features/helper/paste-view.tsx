import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { facts } from "../../model/facts.ts";
import { _, notes } from "../../platform/text.ts";
import { Button } from "../../ui/controls.tsx";
import { WholeScreen } from "../../ui/dialog.tsx";
import { clueWords } from "../../ui/words/clues.ts";
import { DraftPreview } from "./draft-view.tsx";
import type { Paste } from "./paste.ts";

function TextEntry({ paste }: { paste: Paste }): VNode {
  const { rules } = paste;
  const example = rules.secrets.holes[0].repeat(3).slice(0, rules.pegs);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.select(), []);
  function take({ currentTarget: { value }, inputType }: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (inputType === "insertFromPaste") paste.pasteIn(value);
    else paste.edit(value);
  }
  return (
    <>
      <p>{_("Notes, a chat, a log or a padlock puzzle, in any language. You check the rows next.")}</p>
      <textarea
        ref={field}
        aria-label={_("Your game")}
        autocapitalize="off"
        spellcheck={false}
        placeholder={clueWords(rules, { guess: example, black: 1, white: 0 })}
        value={paste.text}
        onInput={take}
      />
      <p class={paste.isReading ? "quiet" : "refusal"} id="paste-fault" role="status">{paste.status || null}</p>
      <Button look="primary" onClick={() => paste.read()}>{_("Read it")}</Button>
    </>
  );
}

export function PasteScreen({ paste, replaced }: { paste: Paste; replaced: number }): VNode {
  const { rules, draft } = paste;
  const hasRows = Boolean(draft?.rows.length);
  const edit = <Button look="plain" onClick={() => paste.backToText()}>{_("Edit text")}</Button>;
  return (
    <WholeScreen
      id="paste"
      title={hasRows ? _("Check the rows") : _("Paste a game")}
      subtitle={notes(facts.kinds[rules.kind].title, rules.description)}
      tools={hasRows && edit}
      onClose={() => paste.close()}
    >
      {draft && hasRows
        ? <DraftPreview paste={paste} draft={draft} replaced={replaced} />
        : <TextEntry paste={paste} />}
    </WholeScreen>
  );
}
