/** The helper's choice of rules, and of the colours that the player's own board has. */

import type { VNode } from "preact";
import { facts } from "../../model/facts.ts";
import { allColours } from "../../model/helper-sheet.ts";
import { _, capital } from "../../platform/text.ts";
import { Button, useRedraw } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { RulesForm } from "../../ui/rules-form.tsx";
import type { HelperPage } from "./controller.ts";

const OLD_BOARD = ["red", "blue", "green", "yellow", "black", "white"];

function ColourChoice({ page, index }: { page: HelperPage; index: number }): VNode {
  const { colours } = page.rules;
  const colour = colours[index];
  const redraw = useRedraw();
  /** Choosing a colour that is already on the board swaps the two. */
  async function choose(chosen: string): Promise<void> {
    const swapped = colours.map((other) => other === chosen ? colour : other);
    await page.changeColours(swapped.with(index, chosen));
    redraw();
  }
  return (
    <li>
      <span class="peg" data-paint={facts.paints[colour].number} />
      <select
        aria-label={_("Colour {number}", { number: index + 1 })}
        value={colour}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {allColours().map((name) => <option key={name} value={name}>{capital(facts.paints[name].name)}</option>)}
      </select>
    </li>
  );
}

function OwnColours({ page }: { page: HelperPage }): VNode {
  return (
    <>
      <p class="count-name">{_("The colours that your board has")}</p>
      <ul class="own-colours">
        {page.rules.colours.map((_colour, index) => <ColourChoice key={index} page={page} index={index} />)}
      </ul>
      <div class="buttons">
        <Button onClick={() => page.changeColours([])}>{_("Usual colours")}</Button>
        <Button onClick={() => page.changeColours(OLD_BOARD)}>{_("With black and white")}</Button>
      </div>
    </>
  );
}

export function SetupDialog({ page }: { page: HelperPage }): VNode {
  const { rules } = page;
  const close = () => page.isSetupOpen.value = false;
  return (
    <Dialog id="rules" title={_("Your board")} onClose={close}>
      <RulesForm rules={rules} onPick={(picked) => page.changeRules(picked)} onKind={(kind) => page.changeKind(kind)} />
      {rules.colours.length > 0 && <OwnColours page={page} />}
      <div class="buttons">
        <Button look="primary" onClick={close}>{_("Done")}</Button>
      </div>
    </Dialog>
  );
}
