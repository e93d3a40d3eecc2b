/** A row that belongs to no stored game, such as half a secret. It outlasts a reload of its tab, scrambled. */

import * as v from "valibot";
import { type Holes, isEmpty } from "../../model/row.ts";
import { scrambleValue, unscrambleValue } from "../../model/scrambling.ts";
import type { Navigation } from "../../platform/navigation.ts";
import { HolesShape } from "../../storage/keys.ts";

const Noted = v.object({ purpose: v.string(), holes: HolesShape });

export class UnsentRow {
  constructor(private readonly navigation: Navigation, private readonly name: string) {}

  /** It comes back only for the same `purpose`, so that the next player never finds it. */
  keep(holes: Holes, purpose = ""): void {
    this.navigation.note(this.name, isEmpty(holes) ? null : scrambleValue({ purpose, holes }));
  }

  kept(purpose = ""): Holes {
    const noted = unscrambleValue(String(this.navigation.noted(this.name)));
    return v.is(Noted, noted) && noted.purpose === purpose ? noted.holes : [];
  }
}
