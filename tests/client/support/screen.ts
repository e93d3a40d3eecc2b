/** A page's view, drawn for a moment so that its words can be read. Things are found by name, never by their markup. */

import { Element, Event, HTMLElement, parseHTML } from "linkedom";
import assert from "node:assert/strict";
import { render } from "preact";
import { act } from "preact/test-utils";

const UNREAD = ["TEMPLATE", "SCRIPT", "NOSCRIPT", "SVG"];

function nothing() {}

// What views ask of a window, none of which changes their words.
Object.defineProperty(globalThis, "location", { value: { pathname: "/" } });
Object.assign(globalThis, {
  Element,
  history: { state: null, pushState: nothing },
  scrollTo: nothing,
  matchMedia: () => ({ matches: true }),
  ResizeObserver: class {
    observe = nothing;
    disconnect = nothing;
  },
});
Object.assign(Element.prototype, { scrollIntoView: nothing });
Object.assign(HTMLElement.prototype, { focus: nothing, select: nothing, showModal: nothing, close: nothing });

function rawWords(node) {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (UNREAD.includes(node.nodeName.toUpperCase())) return "";
  if (node.matches(".pictured > [role=img]")) return node.getAttribute("aria-label");
  const words = [...node.childNodes].map(rawWords).join("");
  return node.matches("bdi, .pictured") ? words : ` ${words} `;
}

function wordsIn(node) {
  return rawWords(node).replace(/\s+/g, " ").trim();
}

function nameOf(element) {
  return element.getAttribute("aria-label") ?? wordsIn(element);
}

function dialogsFirst(elements) {
  return [...new Set([...elements.filter((element) => element.closest("dialog")), ...elements])];
}

function fire(element, type) {
  element.dispatchEvent(new Event(type));
}

export function isIn(text, wanted) {
  return typeof wanted === "string" ? text.includes(wanted) : wanted.test(text);
}

/** The whole screen, or one section of it. */
class Part {
  constructor(element) {
    this.element = element;
  }

  /** Its words, and then each label on a line of its own. */
  get text() {
    return [wordsIn(this.element), ...this.#all("[aria-label]").map(nameOf)].join("\n");
  }

  get figures() {
    return Object.fromEntries(this.#all("dt").map((name) => [wordsIn(name), wordsIn(name.nextElementSibling)]));
  }

  get tableRows() {
    return this.#all("tbody tr").map((row) => [...row.children].map(wordsIn));
  }

  get listItems() {
    return this.#all("li").map(wordsIn);
  }

  get headings() {
    return this.#all("h2").map(wordsIn);
  }

  get subtitle() {
    return wordsIn(this.element.querySelector("[data-slot=subtitle]"));
  }

  /** By its label, its heading or its caption. One with just this name comes first, and of those an open dialog's. */
  section(name) {
    const titleOf = (part) => part.getAttribute("aria-label") ?? part.querySelector("h2, figcaption")?.textContent;
    const all = dialogsFirst(this.#all("section, dialog, figure, [role=group]"));
    const found = all.find((part) => titleOf(part) === name) ?? all.find((part) => isIn(titleOf(part) ?? "", name));
    assert.ok(found, `No section “${name}” in: ${this.text}`);
    return new Part(found);
  }

  /** Buttons, links and choices with just this name, or one that matches. An open dialog's come first. */
  controls(name) {
    const all = this.#all("button, a, label, summary");
    const named = all.filter((control) =>
      typeof name === "string" ? nameOf(control) === name : name.test(nameOf(control))
    );
    return dialogsFirst(named);
  }

  control(name) {
    const [found] = this.controls(name);
    assert.ok(found, `No control “${name}” in: ${this.text}`);
    return found;
  }

  /** Returns the address, if it is a link. */
  press(name) {
    const control = this.control(name);
    const input = control.querySelector("input");
    assert.ok(!control.hasAttribute("disabled"), `“${name}” is disabled`);
    if (control.getAttribute("type") === "submit") fire(control.closest("form"), "submit");
    else fire(input ?? control, input ? "change" : "click");
    return control.getAttribute("href");
  }

  /** For what only the view remembers, which is gone by the next look. */
  pressAndRedraw(name) {
    act(() => void this.press(name));
  }

  isOn(name) {
    const input = this.control(name).querySelector("input");
    return Boolean(input.checked ?? input.hasAttribute("checked"));
  }

  select(name, value) {
    const list = this.#all("select").find((each) => nameOf(each) === name);
    Object.defineProperty(list, "value", { value });
    fire(list, "change");
  }

  #all(selector) {
    return [...this.element.querySelectorAll(selector)].filter((element) => !element.closest("template"));
  }
}

/** Draws the view in the server's page, and gives `use` the screen. */
export function withScreen(html, view, use) {
  const { document } = parseHTML(html);
  const root = document.querySelector("[data-slot=shell]");
  globalThis.document = document;
  render(view, root);
  try {
    return use(new Part(document.body));
  } finally {
    render(null, root);
  }
}
