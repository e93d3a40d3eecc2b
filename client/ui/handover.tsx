import type { VNode } from "preact";
import { _ } from "../platform/text.ts";
import { Button, Icon } from "./controls.tsx";
import { useRevealed } from "./hooks.ts";

/** Between two people at one device. */
export function Handover({ player, onReady }: { player: number; onReady: () => unknown }): VNode {
  const heading = useRevealed<HTMLHeadingElement>();
  return (
    <section class="card centred handover" aria-labelledby="handover-title">
      <Icon name="lock" />
      <h2 ref={heading} id="handover-title" tabindex={-1}>{_("Pass the device to player {player}", { player })}</h2>
      <p>{_("The code is locked away.")}</p>
      <div class="buttons">
        <Button look="primary" id="ready" onClick={onReady}>{_("I’m player {player}: start", { player })}</Button>
      </div>
    </section>
  );
}
