import { facts } from "../../model/facts.ts";
import { Slot } from "../../ui/frame.tsx";
import { startPage } from "../shell/start.tsx";
import { TryBox, tryingEntry } from "./try-box.tsx";

export function start(): void {
  startPage((app) => {
    const { rules, example = "" } = document.querySelector<HTMLElement>("[data-slot=try]")?.dataset ?? {};
    return rules && (
      <Slot name="try">
        <TryBox entry={tryingEntry(app, facts.rules[rules], example)} />
      </Slot>
    );
  });
}
