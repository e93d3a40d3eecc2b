/** Modal dialogs. One is open for as long as it is drawn. */

import { type ComponentChildren, createPortal, type DialogHTMLAttributes, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { _ } from "../platform/text.ts";
import { IconButton } from "./controls.tsx";
import { useWindowEvent } from "./hooks.ts";

interface ModalProps extends Pick<DialogHTMLAttributes<HTMLDialogElement>, "aria-describedby"> {
  /** Its heading must have the id `ID-title`. */
  id: string;
  look?: string;
  isAlert?: boolean;
  /** For one that fills a phone's screen. */
  closesOnBack?: boolean;
  onClose: () => unknown;
  children: ComponentChildren;
}

/** What is shown gets an entry in the history, which goes again if it is closed in another way. */
export function useBackToClose(isWanted: boolean, onClose: () => unknown): void {
  const [depth] = useState((history.state?.dialogs ?? 0) + 1);
  const hasItsEntry = () => history.state?.dialogs >= depth;
  useWindowEvent("popstate", () => isWanted && !hasItsEntry() && onClose());
  useLayoutEffect(() => {
    if (!isWanted) return;
    history.pushState({ ...history.state, dialogs: depth }, "");
    return () => hasItsEntry() && history.back();
  }, []);
}

function OpenModal({ id, look, isAlert, closesOnBack = false, onClose, children, ...rest }: ModalProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useBackToClose(closesOnBack, onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // Closing it, unlike removing it, gives the focus back.
  }, []);
  return (
    <dialog
      id={id}
      class={look}
      ref={dialog}
      role={isAlert ? "alertdialog" : undefined}
      aria-labelledby={`${id}-title`}
      onCancel={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
      {...rest}
    >
      <div class="sheet">{children}</div>
    </dialog>
  );
}

/** At the end of the page, so that it takes no styles from what opened it. */
export function Modal(props: ModalProps): VNode {
  return createPortal(<OpenModal {...props} />, document.body);
}

export function Dialog({ title, children, ...rest }: ModalProps & { title: string }): VNode {
  return (
    <Modal {...rest}>
      <div class="sheet-head">
        <h2 id={`${rest.id}-title`}>{title}</h2>
        <IconButton icon="close" label={_("Close")} onClick={rest.onClose} />
      </div>
      {children}
    </Modal>
  );
}

interface WholeScreenProps extends Pick<ModalProps, "id" | "onClose" | "children"> {
  title: string;
  subtitle?: string;
  /** In the header. */
  tools?: ComponentChildren;
}

/** On a phone it takes the page's place, until Back. */
export function WholeScreen({ title, subtitle, tools, children, ...rest }: WholeScreenProps): VNode {
  return (
    <Modal look="whole-screen" closesOnBack {...rest}>
      <div class="top">
        <IconButton icon="back" label={_("Back")} onClick={rest.onClose} />
        <div class="titles">
          <h2 id={`${rest.id}-title`}>{title}</h2>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {tools}
      </div>
      {children}
    </Modal>
  );
}
