/** Random sequences of what a player does, on two devices with two tabs each. The model is the list of finished games. */

import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Household } from "./support/household.ts";

const RUNS = Number(Deno.env.get("PEGWISE_SEQUENCES") ?? 60);
const PATHS = ["/mastermind", "/mastermind/daily", "/bulls-and-cows/daily", "/bulls-and-cows/practice"];

const device = fc.constantFrom(0, 1);
const seat = fc.record({ device, tab: fc.constantFrom(0, 0, 1) });
const number = fc.nat(1000);

function action(name, weight, ...details) {
  return { weight, arbitrary: fc.tuple(fc.constant(name), ...details) };
}

const ACTIONS = fc.oneof(
  action("visit", 4, seat, fc.constantFrom(...PATHS)),
  action("reload", 2, seat),
  action("type", 2, seat, number),
  action("hint", 2, seat),
  action("guess", 8, seat, number),
  action("win", 5, seat),
  action("resign", 1, seat),
  action("playOn", 3, seat),
  action("chooseEasy", 1, seat),
  action("chooseRules", 1, seat, fc.constantFrom("4x6", "5x8", "digits3")),
  action("setCheck", 1, device, fc.constantFrom("off", "warn", "hard")),
  action("sleep", 1, seat),
  action("loseDatabase", 1, seat),
  action("passDay", 1),
  action("export", 3, device),
  action("import", 3, device, number),
  action("erase", 1, device),
);

Deno.test("no sequence loses or doubles a finished game, and every report is what the stats then show", async () => {
  const seen = { finished: 0, imports: 0, rivals: 0 };
  const property = fc.asyncProperty(
    fc.array(ACTIONS, { minLength: 1, maxLength: 60, size: "max" }),
    async (actions) => {
      const household = await Household.movedIn();
      for (const [name, ...details] of actions) {
        await household.do(name, ...details);
        await household.checkFinishedGames();
      }
      await household.checkImportsInAnyOrder();
      for (const name in seen) seen[name] += household.seen[name];
    },
  );
  await fc.assert(property, { seed: 1, numRuns: RUNS });
  assert.ok(Math.min(...Object.values(seen)) >= RUNS / 6, `too little happened: ${JSON.stringify(seen)}`);
});
