/** What every page has around its own screen: settings, banners, questions, and sentences for screen readers. */

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { App } from "../../platform/app.ts";
import type { Notices } from "../../platform/notices.ts";
import { _ } from "../../platform/text.ts";
import { Button, OfferLink } from "../../ui/controls.tsx";
import { Dialog, Modal } from "../../ui/dialog.tsx";
import { hasSlot, Slot } from "../../ui/frame.tsx";
import { SettingsButton } from "./settings.tsx";

function storageTrouble({ store: { session } }: App): string {
  if (!session.isSaving.value) return _("This is not being saved: the browser’s storage is blocked or full.");
  if (session.isReading.value) return "";
  return _("Your saved games cannot be read just now. Reloading the page usually brings them back.");
}

function Banners({ app }: { app: App }): VNode {
  const texts = [storageTrouble(app), app.notices.waiting.value, app.notices.refusal.value].filter(Boolean);
  return (
    <Slot name="app-notices">
      {texts.map((text) => <p key={text} class="notice">{text}</p>)}
      {app.notices.isOutdated.value && (
        <p class="notice">
          {_("A new version is ready.")}
          <OfferLink label={_("Reload")} take={() => location.reload()} />
        </p>
      )}
    </Slot>
  );
}

function Announcer({ notices }: { notices: Notices }): VNode {
  const announcement = notices.announcement.value;
  // A new node is read out even when its words are the same as before.
  return (
    <div class="unseen" id="announcer" aria-live="polite">
      {announcement && <p key={announcement}>{announcement.sentence}</p>}
    </div>
  );
}

function Toast({ notices }: { notices: Notices }): VNode {
  return <p id="toast" role="status">{notices.toast.value || null}</p>;
}

function Question({ notices }: { notices: Notices }): VNode | null {
  const asked = notices.question.value;
  if (!asked) return null;
  const { question, cost, yes, answer } = asked;
  return (
    <Modal id="ask" isAlert aria-describedby="ask-text" onClose={() => answer(false)}>
      <h2 id="ask-title">{question}</h2>
      <p id="ask-text">{cost}</p>
      <div class="buttons">
        <Button onClick={() => answer(false)}>{_("Cancel")}</Button>
        <Button look="primary" id="ask-yes" onClick={() => answer(true)}>{yes}</Button>
      </div>
    </Modal>
  );
}

function TextToCopy({ notices: { textToCopy } }: { notices: Notices }): VNode | null {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [textToCopy.value]);
  if (!textToCopy.value) return null;
  return (
    <Dialog id="copy" title={_("Copy this")} onClose={() => textToCopy.value = ""}>
      <textarea ref={field} id="copy-text" rows={8} readOnly aria-label={_("Text to copy")} value={textToCopy.value} />
    </Dialog>
  );
}

export function Shell({ app, children }: { app: App; children: ComponentChildren }): VNode {
  return (
    <>
      {hasSlot("settings") && (
        <Slot name="settings">
          <SettingsButton app={app} />
        </Slot>
      )}
      <Banners app={app} />
      {children}
      <Announcer notices={app.notices} />
      <Toast notices={app.notices} />
      <Question notices={app.notices} />
      <TextToCopy notices={app.notices} />
    </>
  );
}
