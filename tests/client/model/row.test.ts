import assert from "node:assert/strict";
import { facts } from "../../../client/model/facts.ts";
import {
  codeIn,
  erased,
  faultInRow,
  fitted,
  isEmpty,
  moved,
  placed,
  toggled,
  turned,
} from "../../../client/model/row.ts";
import "../support/facts.ts";

/** A dot is an empty hole. */
function holes(text) {
  return [...text].map((symbol) => symbol === "." ? null : symbol);
}

function row(text, selected = null) {
  return { holes: holes(text), selected };
}

Deno.test("a typed row keeps what other rules have, in its places", () => {
  assert.deepEqual(fitted("18_23", "123456", 4), holes("1..2"));
  assert.deepEqual(fitted("12", "123456", 4), holes("12.."));
});

Deno.test("a row is a code only when it is full, and a blank or a 0 fills a hole", () => {
  assert.equal(codeIn(holes("12.4")), null);
  assert.equal(codeIn(holes("0_34")), "0_34");
  assert.deepEqual([isEmpty(holes("....")), isEmpty(holes("..0."))], [true, false]);
});

Deno.test("a symbol goes in the selected hole, else in the first free one, else nowhere", () => {
  assert.deepEqual(placed(row("1.3.", 2), "6"), row("1.6."));
  assert.deepEqual(placed(row("1.3."), "6"), row("163."));
  assert.deepEqual(placed(row("1234"), "6"), row("1234"));
});

Deno.test("erasing takes the selected symbol, or else the last", () => {
  assert.deepEqual(erased(row("123.", 0)), row(".23.", 0));
  assert.deepEqual(erased(row(".23.", 0)), row(".2.."));
  assert.deepEqual(erased(row("....")), row("...."));
});

Deno.test("a second tap on a hole lets it go", () => {
  assert.deepEqual(toggled(row("12..", 0), 1), row("12..", 1));
  assert.deepEqual(toggled(row("12..", 1), 1), row("12.."));
});

Deno.test("the selection moves from the next free hole, and stops at the ends", () => {
  assert.equal(moved(row("12.."), -1).selected, 1);
  assert.equal(moved(row("1234"), -1).selected, 3);
  assert.equal(moved(row("1234", 0), -1).selected, 0);
  assert.equal(moved(row("1234", 3), 1).selected, 3);
});

Deno.test("turning a hole goes round the symbols either way", () => {
  assert.deepEqual(turned(row("1."), "123", 1), row("11", 1));
  assert.deepEqual(turned(row("1."), "123", -1), row("13", 1));
  assert.deepEqual(turned(row("13"), "123", 1), row("11", 1));
  assert.deepEqual(turned(row("13", 0), "123", -1), row("33", 0));
});

Deno.test("a row's fault is found before the row is full, with its place", () => {
  const { guesses } = facts.rules["digits4-nolead"];
  assert.deepEqual(faultInRow(holes("0..."), guesses), { kind: "misplaced", symbol: "0", place: 1 });
  assert.deepEqual(faultInRow(holes("1.1."), guesses), { kind: "repeated", symbol: "1", place: 3 });
  assert.equal(faultInRow(holes(".0.."), guesses), null);
});
