/** The checks on the client's structure can fail. */

import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { cyclesIn } from "../../tools/client/cycles.ts";
import rules from "../../tools/client/lint-rules.ts";

const faultsIn = (path, source) => Deno.lint.runPlugin(rules, `/client/ui/pegwise/${path}`, source).length;

const REFUSED = [
  ["model/a.ts", 'import { b } from "../storage/b.ts";'],
  ["model/a.ts", 'import { signal } from "@preact/signals";'],
  ["model/a.ts", 'import type { VNode } from "preact";'],
  ["model/a.ts", 'import facts from "../generated/facts.json" with { type: "json" };'],
  ["storage/a.ts", 'import type { B } from "../platform/b.ts";'],
  ["storage/a.ts", 'type B = import("../platform/b.ts").B;'],
  ["platform/a.ts", 'export { b } from "../ui/b.tsx";'],
  ["platform/a.ts", 'export * from "../ui/b.tsx";'],
  ["ui/board/a.tsx", 'await import("../../features/play/b.ts");'],
  ["features/daily/a.ts", 'import { start } from "../random/entry.tsx";'],
  ["features/daily/a.ts", 'import "../../../tests/client/support/facts.ts";'],
  ["model/a.ts", "const now = Date.now;"],
  ["model/a.ts", "new Date();"],
  ["model/a.ts", "Date();"],
  ["model/a.ts", "function pick(random = Math.random) {}"],
  ["ui/a.tsx", "<p>{count} codes left</p>;"],
  ["ui/a.tsx", '<>{isWon ? "won" : _("Lost")}</>;'],
  ["ui/a.tsx", "<p>{isOver && `in ${count}`}</p>;"],
  ["ui/a.tsx", '<button aria-label="close" />;'],
];

const ALLOWED = [
  ["ui/a.tsx", '<p class="note" title={_("Hint")}>Pegwise&nbsp;· {kind === "digits" && _("Digits")}</p>;'],
  ["model/a.ts", 'import * as v from "valibot"; import { b } from "./b.ts";'],
  ["model/a.ts", 'import type { components } from "../generated/api.d.ts";'],
  ["model/a.ts", "new Date(Date.parse(day)); Math.floor(1);"],
  ["platform/a.ts", 'import { signal } from "@preact/signals"; Date.now();'],
  ["features/daily/a.ts", 'import "../play/b.ts"; import "../../ui/board/entry.ts"; export const a = 1;'],
];

Deno.test("the linter refuses an import against the order, a clock or chance in the model, and unmarked text", () => {
  for (const [path, source] of REFUSED) assert.equal(faultsIn(`client/${path}`, source), 1, source);
  for (const [path, source] of ALLOWED) assert.equal(faultsIn(`client/${path}`, source), 0, source);
  assert.equal(faultsIn("tests/client/model/a.test.ts", 'import "node:assert"; Date.now();'), 0);
});

async function cyclesAmong(files) {
  const folder = Deno.realPathSync(Deno.makeTempDirSync());
  try {
    for (const [path, source] of Object.entries(files)) {
      Deno.mkdirSync(join(folder, dirname(path)), { recursive: true });
      Deno.writeTextFileSync(join(folder, path), source);
    }
    return await cyclesIn(folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

Deno.test("a circle of imports is found, unless one of them is of types alone", async () => {
  const chain = { "ui/a.ts": 'import "./b.ts"; export type A = 1;', "ui/b.ts": 'import "./c.ts";' };
  const found = await cyclesAmong({ ...chain, "ui/c.ts": 'import "./a.ts";' });
  assert.deepEqual(found, [["ui/a.ts", "ui/b.ts", "ui/c.ts", "ui/a.ts"]]);
  assert.deepEqual(await cyclesAmong({ ...chain, "ui/c.ts": 'import type { A } from "./a.ts";' }), []);
});
