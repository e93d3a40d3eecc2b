/** The palette or keypad that fills an entry, its buttons, and its message. */

import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Note, Notebook } from "../../model/notebook.ts";
import { _, capital, withCommas } from "../../platform/text.ts";
import { Button, Icon, OfferLink } from "../controls.tsx";
import { classes, useFocus, useWindowEvent } from "../hooks.ts";
import { wordsOf } from "../words/by-kind.ts";
import { noteWords, paintOf, symbolName } from "../words/clues.ts";
import type { Entry } from "./entry.ts";
import { offerKey } from "./keyboard.ts";
import { Face } from "./pieces.tsx";

function Key({ entry, symbol, note }: { entry: Entry; symbol: string; note?: Note }): VNode {
  const { rules } = entry;
  const name = capital(symbolName(rules, symbol));
  const isTile = rules.look === "tiles";
  const isUsed = rules.guesses.distinct && entry.holes.includes(symbol);
  const shortcuts = () => withCommas(symbol, capital(paintOf(rules, symbol).keys[0] ?? ""));
  return (
    <button
      type="button"
      class={classes(isTile ? "key" : "swatch", isUsed && "used")}
      data-note={note}
      data-key={symbol === "_" ? 0 : symbol}
      aria-label={note ? _("{key}, {mark}", { key: name, mark: noteWords(note) }) : name}
      title={isTile ? undefined : _("{name} ({key})", { name, key: shortcuts() })}
      onClick={(event) => event.shiftKey ? entry.config.onMark?.(symbol) : entry.place(symbol)}
    >
      <Face rules={rules} symbol={symbol} />
    </button>
  );
}

export function Pad({ entry, notebook }: { entry: Entry; notebook?: Notebook }): VNode {
  const { rules } = entry;
  // As on a phone or a keyboard, 0 comes last.
  const symbols = [...rules.symbols].sort((a, b) => Number(a === "0") - Number(b === "0"));
  return (
    <div class="pad" role="group" aria-label={wordsOf(rules).keys} data-keys={rules.symbols.length} translate={false}>
      {symbols.map((symbol) => <Key key={symbol} entry={entry} symbol={symbol} note={notebook?.digits[symbol]} />)}
    </div>
  );
}

function Submit({ entry, icon }: { entry: Entry; icon?: string }): VNode {
  const button = useFocus<HTMLButtonElement>(entry.focusAction);
  return (
    <Button
      ref={button}
      look={classes("primary submit", entry.code === null && "idle")}
      onClick={() => entry.submit()}
    >
      {icon && <Icon name={icon} />}
      {entry.config.action()}
    </Button>
  );
}

interface KeysProps {
  entry: Entry;
  /** Its notes show on the keys. */
  notebook?: Notebook;
  /** On the button that submits. */
  icon?: string;
  belowPad?: ComponentChildren;
  /** Before the buttons. */
  tools?: ComponentChildren;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** They also take the keyboard: in a dialog while that is open, and otherwise while none is. */
export function Keys({ entry, notebook, icon, belowPad, tools, children }: KeysProps): VNode {
  const keys = useRef<HTMLDivElement>(null);
  useWindowEvent("keydown", (event) => {
    const topDialog = [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
    if (keys.current?.closest("dialog") === topDialog) offerKey(entry, event);
  });
  return (
    <div
      ref={keys}
      class="keys"
      inert={entry.isResting}
    >
      <Pad entry={entry} notebook={notebook} />
      {belowPad}
      <div class="actions">
        {tools}
        <Button look="square erase" aria-label={_("Clear a place")} onClick={() => entry.erase()}>
          <Icon name="erase" />
        </Button>
        {children}
        <Submit entry={entry} icon={icon} />
      </div>
    </div>
  );
}

export function MessageLine({ entry }: { entry: Entry }): VNode {
  const { text, isRefusal } = entry.message.value;
  return (
    <p class={classes("message", isRefusal && "refusal")} role="status">
      {text || null}
      {entry.offers.map((offer) => <OfferLink key={offer.label} {...offer} />)}
    </p>
  );
}
