/** Examples. `sequences.test.ts` checks that the order of imports does not matter. */

import assert from "node:assert/strict";
import { better, merge } from "../../../client/model/merging.ts";
import { attemptOf, guessesOf } from "../../../client/model/records.ts";
import { after, game, lost, on, TODAY, won } from "../support/records.ts";

const at = (minutes) => on(TODAY, after(minutes));

function imported(records, incoming, reserved = []) {
  return merge({ records, reserved }, incoming, false);
}

function attemptsIn({ writes }) {
  return Object.fromEntries(writes.map((record) => [attemptOf(record), guessesOf(record).length]));
}

Deno.test("a counted win keeps an id, then a finished game, then the earlier finish, then the longer game", () => {
  const pairs = [
    [lost(at(9)), game(["1122", "1344"], at(1))],
    [won(3, at(2)), lost(at(1))],
    [won(4, at(1)), won(3, at(2))],
    [game(["1122", "1344"], at(2)), game(["1111"], at(1))],
  ];
  for (const [winner, loser] of pairs) {
    assert.equal(better(winner, loser), winner);
    assert.equal(better(loser, winner), winner);
  }
});

Deno.test("a new game is added, and one that is here as far played is not", () => {
  const known = game(["1122", "1344"], at(0));
  const fresh = won();
  const { writes, added } = imported([known], [known, game(["1122"], at(0)), fresh, fresh]);
  assert.deepEqual([writes, added], [[fresh], 1]);
});

Deno.test("a game played further replaces its beginning", () => {
  const merged = imported([game(["1122"], at(0))], [won(5, at(0))]);
  assert.deepEqual([attemptsIn(merged), merged.continued, merged.added], [{ 1: 5 }, 1, 0]);
});

Deno.test("a game takes the place of one that was only opened", () => {
  const merged = imported([game([], at(0))], [won(2, at(5))]);
  assert.deepEqual([attemptsIn(merged), merged.added, merged.rivals], [{ 1: 2 }, 1, 0]);
});

Deno.test("of two games of one day, the later becomes a further attempt", () => {
  const early = won(4, at(1));
  const late = won(2, at(2));
  assert.deepEqual(attemptsIn(imported([early], [late])), { 2: 2 });
  const merged = imported([late], [early]);
  assert.deepEqual([attemptsIn(merged), merged.displaced], [{ 1: 4, 2: 2 }, [{ old: late, taken: early }]]);
});

Deno.test("a newer release's record is never overwritten", () => {
  const daily = won(2, at(0));
  assert.deepEqual(attemptsIn(imported([], [daily], [daily.id])), { 2: 2 });
});

Deno.test("a fresher copy brings its notes, and an imported one does not", () => {
  const stored = game(["1122"]);
  const hinted = { ...stored, hints: 1 };
  assert.deepEqual(merge({ records: [stored], reserved: [] }, [hinted], true).writes, [hinted]);
  assert.deepEqual(imported([stored], [hinted]).writes, []);
});
