/** A result as text. */

import assert from "node:assert/strict";
import { ORIGIN } from "../support/device.ts";
import { TEN_GUESS } from "../support/pages.ts";
import { playerAt, playerAtAFriends } from "../support/player.ts";

Deno.test("the share sheet gets a text without spoilers", async () => {
  const player = await playerAt(TEN_GUESS);
  const secret = await player.secret();
  await player.press("Hint");
  await player.clearRow();
  await player.guess(secret.slice(1) + secret[0], secret);
  const lines = ["Pegwise Ten-guess challenge 2/10 (with 1 hint)", "🐄🐄🐄🐄", "🐂🐂🐂🐂", ORIGIN + TEN_GUESS];
  assert.equal(await player.share(), lines.join("\n"));
});

for (const [rules, secret] of [["digits4", "4271"], ["4x6", "4251"]]) {
  Deno.test(`replies of ${rules} can be shared as 1A2B`, async () => {
    const player = await playerAtAFriends(secret, rules);
    await player.guess("1234");
    await player.set("letters", true);
    await player.win();
    assert.match(await player.share(), /\n1A2B\n4A0B\n/);
  });
}
