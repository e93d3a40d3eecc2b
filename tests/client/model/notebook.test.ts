import assert from "node:assert/strict";
import { facts } from "../../../client/model/facts.ts";
import {
  addsNotes,
  emptyNotebook,
  hasStep,
  held,
  noteOn,
  tapped,
  withStep,
  wrongNote,
} from "../../../client/model/notebook.ts";
import "../support/facts.ts";

const CLASSIC = facts.rules["4x6"];
const CELL = { symbol: "3", place: 2 };

const absent = (symbol) => ({ symbol, least: 0, most: 0 });
const present = (symbol) => ({ symbol, least: 1, most: 4 });
const here = (symbol, hole) => ({ symbol, hole, present: true });
const notHere = (symbol, hole) => ({ symbol, hole, present: false });
const step = (...facts) => ({ facts });
const knowing = (...facts) => withStep(emptyNotebook(), step(...facts));

function notesOnThreeTaps(square) {
  const once = tapped(emptyNotebook(), square);
  const twice = tapped(once, square);
  return [noteOn(once, square), noteOn(twice, square), tapped(twice, square)];
}

Deno.test("taps go round a square's notes, and the last leaves no trace", () => {
  assert.deepEqual(notesOnThreeTaps({ symbol: "3" }), ["out", "in", emptyNotebook()]);
  assert.deepEqual(notesOnThreeTaps(CELL), ["maybe", "no", emptyNotebook()]);
});

Deno.test("holding a square makes it certain, and a tap or another hold clears it", () => {
  const certain = held(emptyNotebook(), CELL);
  assert.deepEqual(certain.cells, { "2:3": "here" });
  assert.deepEqual([tapped(certain, CELL), held(certain, CELL)], [emptyNotebook(), emptyNotebook()]);
});

Deno.test("a step's facts become notes, with places from 1", () => {
  assert.deepEqual(knowing(absent("1"), present("2"), here("3", 0), notHere("4", 3)), {
    digits: { 1: "out", 2: "in" },
    cells: { "1:3": "here", "4:4": "no" },
  });
});

Deno.test("a step that only caps a count adds no note, and is never in the notebook", () => {
  const capped = step({ symbol: "1", least: 0, most: 2 });
  assert.equal(addsNotes(emptyNotebook(), capped), false);
  assert.equal(hasStep(CLASSIC, emptyNotebook(), capped), false);
});

Deno.test("the notebook has what goes without saying, though marking it would add notes", () => {
  const notebook = knowing(here("3", 0), absent("1"));
  const implied = step(present("3"), notHere("4", 0), notHere("1", 2));
  assert.deepEqual([hasStep(CLASSIC, notebook, implied), addsNotes(notebook, implied)], [true, true]);
});

Deno.test("a placed symbol is nowhere else only where there are no repeats", () => {
  const has = (rules) => hasStep(rules, knowing(here("3", 0)), step(notHere("3", 1)));
  assert.deepEqual([facts.rules.digits4, CLASSIC].map(has), [true, false]);
});

Deno.test("a wrong note comes with the step that disproves it", () => {
  const steps = [step(present("2")), step(absent("3"))];
  const certain = steps.reduce(withStep, emptyNotebook());
  const wrong = wrongNote(CLASSIC, tapped(emptyNotebook(), CELL), certain, steps);
  assert.deepEqual(wrong, { ...CELL, note: "maybe", proof: steps[1] });
});

Deno.test("a note that is only unproved is not wrong", () => {
  assert.equal(wrongNote(CLASSIC, knowing(here("5", 0), absent("6")), knowing(absent("3")), []), null);
});
