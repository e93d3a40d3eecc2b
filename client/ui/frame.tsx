/** The parts of a page that the server writes: places for the client to fill, and texts for it to show. */

import { type ComponentChildren, createPortal, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { localizeLinks } from "../platform/navigation.ts";

export function hasSlot(name: string): boolean {
  return document.querySelector(`[data-slot="${name}"]`) !== null;
}

function emptiedSlot(name: string): Element {
  const slot = document.querySelector(`[data-slot="${name}"]`);
  if (!slot) throw new Error(`The page has no slot ${name}`);
  slot.replaceChildren();
  return slot;
}

/** Draws in the element with this `data-slot`, in place of whatever the server put there. */
export function Slot({ name, children }: { name: string; children?: ComponentChildren }): VNode {
  const slot = useMemo(() => emptiedSlot(name), [name]);
  return createPortal(children, slot);
}

/** Shows the `template` with this `data-text`. Texts with links and worked examples are the server's. */
export function ServerText({ name, look }: { name: string; look?: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const template = document.querySelector<HTMLTemplateElement>(`template[data-text="${name}"]`);
    if (!template || !box.current) throw new Error(`The page has no text ${name}`);
    box.current.replaceChildren(template.content.cloneNode(true));
    localizeLinks(box.current);
  }, [name]);
  return <div class={look} ref={box} />;
}

/** A banner at the top of the page. */
export function Notice({ children }: { children: ComponentChildren }): VNode {
  return (
    <Slot name="page-notice">
      <p class="notice">{children}</p>
    </Slot>
  );
}
