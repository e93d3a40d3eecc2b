import assert from "node:assert/strict";
import { facts, setFacts } from "../../../client/model/facts.ts";
import { Notices } from "../../../client/platform/notices.ts";
import { Entry } from "../../../client/ui/board/entry.ts";
import { pressKey } from "../../../client/ui/board/keyboard.ts";
import "../support/facts.ts";

/** What a key gives, and where an American keyboard has it. */
const key = (key, code = "") => ({ key, code, shiftKey: false, repeat: false });
const shifted = (...press) => ({ ...key(...press), shiftKey: true });

class Typist {
  submitted = [];
  marked = [];

  constructor(rules, config = {}) {
    this.entry = new Entry({
      rules: () => facts.rules[rules],
      action: () => "Guess",
      notices: new Notices(),
      submit: (code) => this.submitted.push(code),
      onMark: (symbol) => this.marked.push(symbol),
      ...config,
    });
  }

  /** A dot is an empty hole. */
  get row() {
    return this.entry.holes.map((symbol) => symbol ?? ".").join("");
  }

  get message() {
    return this.entry.message.value.text;
  }

  takes(press, focus = "elsewhere") {
    return pressKey(this.entry, press, focus);
  }

  press(...presses) {
    for (const press of presses) this.takes(press);
    return this;
  }

  type(text) {
    return this.press(...[...text].map((char) => key(char)));
  }
}

Deno.test("a colour is typed by its number or its letter, and a blank by 0", () => {
  assert.equal(new Typist("5x8-blanks").type("2rM0_").row, "218__");
});

Deno.test("a digit that is no colour is refused in words, and such a letter is left to the browser", () => {
  const typist = new Typist("4x6").type("7");
  assert.equal(typist.message, "There is no colour 7 here. The colours are 1 to 6.");
  assert.deepEqual([typist.takes(key("m", "KeyM")), typist.row], [false, "...."]);
});

Deno.test("a French keyboard enters digits with Shift or from the number pad", () => {
  const presses = [shifted("1", "Digit1"), key("é", "Digit2"), shifted("0", "Digit0"), key("7", "Numpad7")];
  const { row, marked } = new Typist("digits4").press(...presses);
  assert.deepEqual([row, marked], ["107.", []]);
});

Deno.test("a comma on a French keyboard enters no colour, though it is where M would be", () => {
  const typist = new Typist("5x8");
  assert.deepEqual([key(",", "KeyM"), shifted("?", "KeyM")].map((press) => typist.takes(press)), [false, false]);
  assert.equal(typist.press(key("m", "Semicolon")).row, "8....");
});

Deno.test("on a German keyboard, Shift with a digit's key marks the digit", () => {
  const presses = [key("1", "Digit1"), shifted("/", "Digit7"), shifted("=", "Digit0"), shifted("§", "Digit3")];
  const { row, marked } = new Typist("digits4").press(...presses);
  assert.deepEqual([row, marked], ["1...", ["7", "0", "3"]]);
});

Deno.test("on a German keyboard, Y is yellow and Z is not", () => {
  assert.equal(new Typist("4x6").press(key("z", "KeyY"), key("ü", "BracketLeft"), key("y", "KeyZ")).row, "4...");
});

Deno.test("a Cyrillic letter stands for the Latin one at its place", () => {
  assert.equal(new Typist("4x6").press(key("к", "KeyR"), shifted("И", "KeyB"), key("ж", "Semicolon")).row, "12..");
});

Deno.test("a colour's key in the page's language comes before the letter at its place", () => {
  const english = facts;
  const blue = { ...facts.paints.blue, keys: ["с", "b"] };
  setFacts({ ...facts, paints: { ...facts.paints, blue } });
  try {
    assert.equal(new Typist("5x8").press(key("с", "KeyC"), key("b", "KeyB"), key("c", "KeyC")).row, "227..");
  } finally {
    setFacts(english);
  }
});

Deno.test("a key that an input method holds back enters what is at its place", () => {
  const presses = [key("Process", "Digit3"), key("Process", "KeyR"), key("Unidentified", "Numpad5")];
  const { row, marked } = new Typist("4x6").press(...presses, shifted("Process", "Digit2"));
  assert.deepEqual([row, marked], ["315.", ["2"]]);
});

Deno.test("full-width digits and letters are the plain ones", () => {
  assert.equal(new Typist("4x6").type("３ｒ").row, "31..");
});

Deno.test("a full row takes no more, and says so", () => {
  const { row, message } = new Typist("4x6").type("12345");
  assert.deepEqual([row, message], ["1234", "The row is full. Press Guess, or tap a place to change it."]);
});

Deno.test("digits after a full row go to whoever wants them", () => {
  const surplus = [];
  new Typist("4x6", { onSurplusDigit: (digit) => surplus.push(digit) }).type("123420");
  assert.deepEqual(surplus, ["2", "0"]);
});

Deno.test("the arrows pick a hole, which Backspace clears and a symbol fills", () => {
  const typist = new Typist("4x6").type("1234").press(key("ArrowLeft"), key("ArrowLeft"), key("Backspace"));
  assert.equal(typist.row, "12.4");
  assert.equal(typist.type("6").press(key("Delete")).row, "126.");
});

Deno.test("up and down turn a hole only while the row has the focus, and a radio keeps its arrows", () => {
  const typist = new Typist("4x6");
  assert.deepEqual([typist.takes(key("ArrowDown")), typist.takes(key("ArrowLeft"), "choice")], [false, false]);
  assert.deepEqual([typist.takes(key("ArrowDown"), "row"), typist.row], [true, "6..."]);
});

Deno.test("Enter submits the row, unless it is held down or another control has the focus", () => {
  const typist = new Typist("4x6").type("1234").press({ ...key("Enter"), repeat: true });
  assert.deepEqual([typist.takes(key("Enter"), "control"), typist.submitted], [false, []]);
  assert.deepEqual(typist.press(key("Enter")).submitted, ["1234"]);
});

Deno.test("a short row and one with a repeat are refused, and stay as typed", () => {
  const typist = new Typist("digits4").type("11").press(key("Enter"));
  assert.equal(typist.message, "The row is short: add 2 more digits.");
  typist.type("23").press(key("Enter"));
  assert.equal(typist.message, "The digit 1 is repeated. All digits must differ.");
  assert.deepEqual([typist.row, typist.submitted], ["1123", []]);
});
