/** Importing a module does nothing. Each test file has modules of its own, so here none is loaded and no facts are set. */

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { modulesIn } from "../../tools/client/cycles.ts";

const CLIENT = new URL("../../client/", import.meta.url);
/** What Deno has of a browser. The rest, such as `document`, throws by itself. */
const WATCHED = [
  "addEventListener",
  "BroadcastChannel",
  "caches",
  "fetch",
  "localStorage",
  "location",
  "navigator",
  "queueMicrotask",
  "sessionStorage",
  "setInterval",
  "setTimeout",
];

/** The names that importing this reads of the browser, or adds to it. */
async function effectsOfImporting(url) {
  const used = [];
  const before = new Set(Object.keys(globalThis));
  const places = [...WATCHED.map((name) => [globalThis, name]), [EventTarget.prototype, "addEventListener"]];
  const restorers = places.map(([owner, name]) => {
    const original = Object.getOwnPropertyDescriptor(owner, name);
    const get = () => {
      used.push(name);
      return () => {};
    };
    Object.defineProperty(owner, name, { get, configurable: true });
    return () => original ? Object.defineProperty(owner, name, original) : delete owner[name];
  });
  try {
    await import(url);
  } finally {
    restorers.forEach((restore) => restore());
  }
  return [...used, ...Object.keys(globalThis).filter((name) => !before.has(name))];
}

Deno.test("every module loads with no page and no facts, and touches nothing", async () => {
  // What the libraries do as they load is their own affair.
  await Promise.all([import("preact"), import("preact/hooks"), import("@preact/signals"), import("valibot")]);
  const paths = modulesIn(fileURLToPath(CLIENT));
  assert.ok(paths.length > 100);
  for (const path of paths) assert.deepEqual(await effectsOfImporting(new URL(path, CLIENT).href), [], path);
  assert.equal((await import("../../client/model/facts.ts")).facts, undefined);
});

Deno.test("a timer, a listener, storage and a new global are each noticed", async () => {
  const effectsOf = (source) => effectsOfImporting(`data:text/javascript,${source}`);
  assert.deepEqual(await effectsOf("setTimeout(() => {})"), ["setTimeout"]);
  assert.deepEqual(await effectsOf("new EventTarget().addEventListener('a', () => {})"), ["addEventListener"]);
  assert.deepEqual(await effectsOf("localStorage.theme"), ["localStorage"]);
  assert.deepEqual(await effectsOf("globalThis.added = 1"), ["added"]);
  await assert.rejects(effectsOf("document.title"), ReferenceError);
});
