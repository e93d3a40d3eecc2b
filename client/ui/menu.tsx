/** The one button behind which a page keeps whatever is not needed at every turn. */

import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { _ } from "../platform/text.ts";
import { Icon, IconButton, Link } from "./controls.tsx";
import { useEscape, useWindowEvent } from "./hooks.ts";

interface ItemProps {
  icon: string;
  children: ComponentChildren;
}

export function MenuItem({ icon, children, onClick }: ItemProps & { onClick: () => unknown }): VNode {
  return (
    <button type="button" onClick={onClick}>
      <Icon name={icon} />
      {children}
    </button>
  );
}

export function MenuLink({ icon, children, href }: ItemProps & { href: string }): VNode {
  return (
    <Link href={href}>
      <Icon name={icon} />
      {children}
    </Link>
  );
}

export function Menu({ children }: { children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  /** A dialog gives the focus back to where it was, which must not be an item that is hidden by then. */
  function close(): void {
    menu.current?.querySelector("button")?.focus();
    setOpen(false);
  }
  useEscape(() => isOpen && close());
  useWindowEvent("focusin", ({ target }) => isOpen && !menu.current?.contains(target as Node) && setOpen(false));
  return (
    <div ref={menu} class="menu">
      <IconButton id="menu" icon="menu" label={_("Menu")} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && <div class="menu-shade" onClick={close} />}
      <div class="menu-items" hidden={!isOpen} onClickCapture={close}>{children}</div>
    </div>
  );
}
