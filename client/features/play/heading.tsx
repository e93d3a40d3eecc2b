import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { _ } from "../../platform/text.ts";
import { IconButton } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { ServerText, Slot } from "../../ui/frame.tsx";

/** A game page's part of the header: its subtitle, its own tools, and How to play. */
export function Heading({ subtitle, children }: { subtitle: string; children?: ComponentChildren }): VNode {
  const [showsHow, setShowsHow] = useState(false);
  return (
    <>
      <Slot name="subtitle">{subtitle}</Slot>
      <Slot name="tools">
        {children}
        <IconButton icon="help" label={_("How to play")} onClick={() => setShowsHow(true)} />
      </Slot>
      {showsHow && (
        <Dialog id="how" title={_("How to play")} onClose={() => setShowsHow(false)}>
          <ServerText name="how" look="stack" />
        </Dialog>
      )}
    </>
  );
}
