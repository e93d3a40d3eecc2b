/** Fails if the client's modules import each other in a circle. Imports of types do not count, since none is run. */

import * as esbuild from "esbuild";
import { globSync } from "node:fs";

/** What each module imports. */
type Graph = Record<string, string[]>;

/** Every module in a layer of the client at `folder`, by its path from there. */
export function modulesIn(folder: string): string[] {
  return globSync("*/**/*.{ts,tsx}", { cwd: folder }).filter((path) => !path.endsWith(".d.ts")).sort();
}

async function graphOf(folder: string): Promise<Graph> {
  const { metafile } = await esbuild.build({
    absWorkingDir: folder,
    stdin: {
      contents: modulesIn(folder).map((path) => `import ${JSON.stringify(`./${path}`)};`).join(""),
      resolveDir: folder,
    },
    bundle: true,
    packages: "external",
    format: "esm",
    metafile: true,
    write: false,
  });
  const modules = Object.entries(metafile.inputs);
  return Object.fromEntries(modules.map(([name, { imports }]) => [name, imports.map(({ path }) => path)]));
}

function cyclesOf(graph: Graph): string[][] {
  const cycles: string[][] = [];
  const seen = new Set<string>();
  function visit(name: string, importers: string[]): void {
    if (importers.includes(name)) cycles.push([...importers.slice(importers.indexOf(name)), name]);
    if (seen.has(name)) return;
    seen.add(name);
    for (const imported of graph[name] ?? []) visit(imported, [...importers, name]);
  }
  for (const name of Object.keys(graph).sort()) visit(name, []);
  return cycles;
}

export async function cyclesIn(folder: string): Promise<string[][]> {
  try {
    return cyclesOf(await graphOf(folder));
  } finally {
    await esbuild.stop();
  }
}

if (import.meta.main) {
  for (const cycle of await cyclesIn(Deno.realPathSync("client"))) {
    console.error(`These modules import each other: ${cycle.join(" → ")}`);
    Deno.exitCode = 1;
  }
}
