/** Builds the client into the Python package. */

import * as esbuild from "esbuild";
import { globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const CLIENT = import.meta.dirname ?? ".";
const OUT = join(CLIENT, "../src/pegwise/web/static");
const SHEETS = ["site", "friends", "helper", "paper", "api-docs"];
/** Scripts that are no modules, since they run before the page or outside it. */
const LONE_SCRIPTS = {
  "early": "platform/early.ts",
  "service-worker": "platform/worker/service-worker.ts",
  "api-docs": "features/api-docs/entry.ts",
};

const COMMON = {
  absWorkingDir: CLIENT,
  bundle: true,
  minify: true,
  target: ["safari16", "chrome110", "firefox121"],
  charset: "utf8",
  jsx: "automatic",
  jsxImportSource: "preact",
  metafile: true,
  write: false,
} satisfies esbuild.BuildOptions;

/** A module does nothing when it is imported, so each script is one that calls its entry's `start`. */
function starting(entries: Record<string, string>, alsoImported: string[] = []) {
  const imports = alsoImported.map((path) => `import "./${path}";`).join("");
  const plugin: esbuild.Plugin = {
    name: "start",
    setup(build) {
      build.onResolve({ filter: /^start:/ }, ({ path }) => ({ path: path.replace("start:", ""), namespace: "start" }));
      build.onLoad({ filter: /./, namespace: "start" }, ({ path }) => ({
        contents: `${imports} import { start } from "./${path}"; start();`,
        resolveDir: CLIENT,
      }));
    },
  };
  const entryPoints = Object.entries(entries).map(([out, path]) => ({ in: `start:${path}`, out }));
  return { ...COMMON, entryPoints, plugins: [plugin], outdir: join(OUT, "js") };
}

/**
 * A script for each page, and `shared.js` with all that two or more pages use.
 *
 * esbuild makes a chunk for each set of pages that share a module, which would be over a dozen. Once every page
 * imports all of those modules, they are one.
 */
async function buildPages() {
  const found = globSync("features/*/entry.{ts,tsx}", { cwd: CLIENT }).map((path) => path.replaceAll("\\", "/"));
  const paths = found.filter((path) => !Object.values(LONE_SCRIPTS).includes(path)).sort();
  const entries = Object.fromEntries(paths.map((path) => [basename(dirname(path)), path]));
  const split = { format: "esm", splitting: true } as const;
  const { metafile } = await esbuild.build({ ...starting(entries), ...split });
  const chunks = Object.values(metafile.outputs).filter(({ entryPoint }) => !entryPoint);
  const shared = chunks.flatMap(({ inputs }) => Object.keys(inputs)).filter((path) => !path.startsWith("../"));
  return esbuild.build({ ...starting(entries, shared.sort()), ...split, chunkNames: "shared" });
}

async function build(): Promise<void> {
  const results = await Promise.all([
    buildPages(),
    esbuild.build({ ...starting(LONE_SCRIPTS), format: "iife" }),
    esbuild.build({ ...COMMON, entryPoints: SHEETS.map((name) => `styles/${name}.css`), outdir: join(OUT, "css") }),
  ]);
  for (const folder of ["js", "css"]) {
    await Deno.remove(join(OUT, folder), { recursive: true }).catch(() => {});
    await Deno.mkdir(join(OUT, folder), { recursive: true });
  }
  for (const { path, contents } of results.flatMap(({ outputFiles }) => outputFiles)) {
    await Deno.writeFile(path, contents);
    await Deno.writeFile(`${path}.br`, brotliCompressSync(contents)); // Python has no Brotli of its own.
  }
}

if (import.meta.main) {
  await build();
  await esbuild.stop();
}
