import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { facts } from "../../model/facts.ts";
import type { Offer } from "../../model/types.ts";
import { _, capital, listed, ngettext, notes } from "../../platform/text.ts";
import { PlayedRow } from "../../ui/board/rows.tsx";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { classes } from "../../ui/hooks.ts";
import { clueWords } from "../../ui/words/clues.ts";
import type { Paste } from "./paste.ts";

const ROWS_SHOWN = 4;

function notationWords(notation: string): string[] {
  const words: Record<string, string> = {
    "from-0": _("colours numbered from 0"),
    "lettered": _("colours lettered from A"),
    "dash-none": _("a dash is nothing"),
    "dash-white": _("a dash is a wrong place"),
  };
  return notation.split(",").map((part) => words[part]);
}

function Reading({ paste, offer }: { paste: Paste; offer: Offer }): VNode {
  const rules = offer.rules === paste.rules().name ? paste.rules() : facts.rules[offer.rules];
  const more = offer.turns.length - ROWS_SHOWN;
  return (
    <button type="button" class="reading" onClick={() => paste.take(offer)}>
      <b>{notes(facts.kinds[rules.kind].title, rules.description, ...notationWords(offer.notation))}</b>
      {offer.turns.slice(0, ROWS_SHOWN).map((turn, index) => (
        <PlayedRow key={index} rules={rules} number={index + 1} clue={turn} />
      ))}
      {more > 0 && <span>{ngettext("and {count} more row", "and {count} more rows", more)}</span>}
    </button>
  );
}

function Readings({ paste }: { paste: Paste }): VNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector("button")?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={list} class="stack">
      <p>{_("Tap a reading to use it, or change the text.")}</p>
      {paste.offers.map((offer) => <Reading key={offer.rules + offer.notation} paste={paste} offer={offer} />)}
    </div>
  );
}

export function PasteDialog({ paste }: { paste: Paste }): VNode {
  const rules = paste.rules();
  const hasOffers = paste.offers.length > 0;
  const example = rules.secrets.holes[0].repeat(3).slice(0, rules.pegs);
  const colours = listed(rules.colours.map((colour) => facts.paints[colour].name));
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.select(), []);
  return (
    <Dialog id="paste" title={_("Paste a game")} onClose={() => paste.close()}>
      <p>{_("Each guess, then its reply. Lists, tables, chats and padlock puzzles are understood.")}</p>
      <textarea
        ref={field}
        rows={4}
        aria-label={_("Your game")}
        autocapitalize="off"
        spellcheck={false}
        placeholder={clueWords(rules, { guess: example, black: 1, white: 0 })}
        value={paste.text}
        onInput={(event) => paste.edit(event.currentTarget.value)}
      />
      <p class="quiet">{capital(notes(rules.description, colours))}</p>
      <p class={classes(!hasOffers && "refusal")} id="paste-fault" role="status">{paste.status || null}</p>
      {hasOffers && <Readings paste={paste} />}
      {!hasOffers && (
        <div class="buttons">
          <Button look="primary" onClick={() => paste.read()}>{_("Read it")}</Button>
        </div>
      )}
    </Dialog>
  );
}
