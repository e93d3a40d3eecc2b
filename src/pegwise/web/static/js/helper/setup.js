/** The helper's choice of rules, and of the colours that the player's own board has. */

import { pickedName, showPicked } from "../board/picker.js";
import { byId, check, checked, fill, h } from "../core/dom.js";
import { page } from "../core/page.js";
import { capital, rulesWords } from "../core/words.js";

/** @import { Rules } from "../core/types.js" */

/** As many colours as the rules have: the player's own first, then the usual ones.
 * @param {string[]} own @param {number} count */
export const boardColours = (own, count) => [...new Set([...own, ...page.colours])].slice(0, count);

/** The name of the rules that the form shows. */
export const chosenName = () => checked("kind") === "digits" ? `digits${checked("length")}` : pickedName();

/** @param {Rules} rules @param {(colours: string[]) => void} onColours */
export function showSetup(rules, onColours) {
  byId("setup-summary").textContent = rulesWords(rules);
  check("kind", rules.digits ? "digits" : "colours");
  byId("colour-setup").hidden = rules.digits;
  byId("digit-setup").hidden = !rules.digits;
  if (rules.digits) return check("length", String(rules.pegs));
  showPicked(rules);
  const focused = document.activeElement?.id;
  const choosers = rules.colours.map((colour, place) => {
    const options = page.colours.map((name) => h("option", { value: name, selected: name === colour }, capital(name)));
    // Choosing a colour that is already on the board swaps the two.
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target: { value } }) =>
      onColours(rules.colours.map((name) => name === colour ? value : name === value ? colour : name));
    const select = h(
      "select",
      { id: `colour-${place + 1}`, "aria-label": `Colour ${place + 1}`, onchange },
      ...options,
    );
    return h("li", {}, h("span", { class: "peg", "data-colour": colour }), select);
  });
  fill(byId("own-colours"), ...choosers);
  if (focused?.startsWith("colour-")) document.getElementById(focused)?.focus();
}
