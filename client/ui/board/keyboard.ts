/** Filling a row from the keyboard. */

import { facts } from "../../model/facts.ts";
import type { Rules } from "../../model/types.ts";
import type { Entry } from "./entry.ts";

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "repeat">;

/** What has the focus: the row, a radio or a switch, another control, or nothing that wants keys. */
export type Focus = "row" | "choice" | "control" | "elsewhere";

/** After a click, Enter still means Guess. After Tab, it presses the control that has the focus. */
let isPointing = false;

export function trackPointing(): void {
  addEventListener("pointerdown", () => isPointing = true, true);
  addEventListener("keydown", (event) => isPointing &&= event.key !== "Tab", true);
}

function symbolFor(rules: Rules, key: string): string | null {
  if (key.length !== 1) return null;
  if (rules.symbols.includes(key)) return key;
  if (rules.symbols.includes("_") && key === "0") return "_";
  // A colour's key in this language comes before its English one.
  const withKey = (choice: number) =>
    rules.colours.findIndex((colour) => facts.paints[colour].keys[choice] === key.toLowerCase()) + 1;
  const colour = withKey(0) || withKey(1);
  return colour ? String(colour) : null;
}

/** Under an input method or another script, a key also stands for the digit or letter at its place. */
function keyAtItsPlace({ key, code, shiftKey }: KeyPress): string {
  const [, digit, letter] = /^(?:(?:Digit|Numpad)(\d)|Key([A-Z]))$/.exec(code) ?? [];
  const isHeldBack = key === "Process" || key === "Unidentified";
  const isOtherScript = /^(?!\p{Script=Latin})\p{Letter}$/u.test(key);
  if (digit && isHeldBack && !shiftKey) return digit;
  if (letter && (isHeldBack || isOtherScript)) return letter;
  return key.normalize("NFKC");
}

/** Returns whether the key was the entry's. */
export function pressKey(entry: Entry, press: KeyPress, focus: Focus): boolean {
  const key = keyAtItsPlace(press);
  const symbol = symbolFor(entry.rules, press.key) ?? symbolFor(entry.rules, key);
  const digitAtPlace = /^Digit(\d)$/.exec(press.code)?.[1];
  const isSideways = focus !== "choice" && (key === "ArrowLeft" || key === "ArrowRight");
  const isUpOrDown = focus === "row" && (key === "ArrowUp" || key === "ArrowDown");
  const isSubmit = key === "Enter" && (focus === "row" || focus === "elsewhere");

  // A key that produces a digit enters it even with Shift, which French keyboards need.
  if (/^\d$/.test(key) && (symbol === null || entry.isFull)) entry.placeStray(key);
  else if (symbol !== null) entry.place(symbol);
  else if (press.shiftKey && digitAtPlace) mark(entry, digitAtPlace);
  else if (key === "Backspace" || key === "Delete") entry.erase();
  else if (isSideways) entry.move(key === "ArrowLeft" ? -1 : 1);
  else if (isUpOrDown) entry.turn(key === "ArrowUp" ? 1 : -1);
  else if (!isSubmit) return false;
  else if (!press.repeat) entry.submit();

  if (symbol !== null || isSideways) entry.focus.give();
  return true;
}

function mark(entry: Entry, digit: string): void {
  const symbol = symbolFor(entry.rules, digit);
  if (symbol) entry.config.onMark?.(symbol);
}

function focusOf(element: Element): Focus {
  if (element.matches(".slot, [data-entry]")) return "row";
  if (isPointing) return "elsewhere";
  if (element.matches("input")) return "choice";
  return element.matches("button, a, summary") ? "control" : "elsewhere";
}

/** Give the entry a key, unless it is a shortcut, or is being typed into a field. */
export function offerKey(entry: Entry, event: KeyboardEvent): void {
  const focused = event.target instanceof Element ? event.target : document.body;
  const isInField = focused.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (entry.isResting || event.defaultPrevented || isShortcut || isInField) return;
  if (pressKey(entry, event, focusOf(focused))) event.preventDefault();
}
