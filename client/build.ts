/** Builds the client into the Python package. */

import * as esbuild from "esbuild";
import { existsSync, globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";

// An install fetches only the packages that this file imports, so every bundled library is named here.
import "@fontsource-variable/nunito/package.json" with { type: "json" };
import "@fontsource/nunito/package.json" with { type: "json" };
import "@preact/signals";
import "preact";
import "valibot";

const CLIENT = import.meta.dirname ?? ".";
const OUT = join(CLIENT, "../src/pegwise/web/static");
const NOTICES = "licences.txt";
const UNFINISHED = ".part";
/** A module that fewer pages use would only weigh on the others. */
const PAGES_TO_SHARE = 7;
const SHEETS = [
  "site",
  "home",
  "guide",
  "junior",
  "puzzles",
  "archive",
  "stats",
  "learn",
  "course",
  "friends",
  "duel",
  "live",
  "helper",
  "paper",
  "api-docs",
];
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

/** Each page gets its own copy of every module that is not `shared`, since esbuild takes a suffix for another module. */
function copyingAllBut(shared: string[]): esbuild.Plugin {
  return {
    name: "copy",
    setup(build) {
      build.onResolve({ filter: /^\.\.?\/.*\.tsx?$/ }, ({ path, resolveDir, importer, namespace, pluginData }) => {
        const file = join(resolveDir, path);
        const page = namespace === "start" ? importer : pluginData;
        if (!page || shared.some((name) => join(CLIENT, name) === file)) return { path: file };
        return { path: file, suffix: `?${page}`, pluginData: page };
      });
      build.onLoad({ filter: /\.tsx?$/, namespace: "file" }, ({ path, pluginData }) => (
        { contents: Deno.readTextFileSync(path), loader: path.endsWith("x") ? "tsx" : "ts", pluginData }
      ));
    },
  };
}

/**
 * A script for each page, and `shared.js` with all that most pages use.
 *
 * esbuild makes a chunk for each set of pages that share a module, which would be over a dozen. Once every page
 * imports all the shared modules, and has its own copy of the others, there is one.
 */
async function buildPages() {
  const found = globSync("features/*/entry.{ts,tsx}", { cwd: CLIENT }).map((path) => path.replaceAll("\\", "/"));
  const paths = found.filter((path) => !Object.values(LONE_SCRIPTS).includes(path)).sort();
  const entries = Object.fromEntries(paths.map((path) => [basename(dirname(path)), path]));
  const { metafile } = await esbuild.build({ ...starting(entries), format: "esm" });
  const uses = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const isShared = (path: string) => uses.filter((used) => used === path).length >= PAGES_TO_SHARE;
  const shared = [...new Set(uses)].filter((path) => !path.startsWith("../") && isShared(path)).sort();
  const pages = starting(entries, shared);
  return esbuild.build({
    ...pages,
    plugins: [...pages.plugins, copyingAllBut(shared)],
    format: "esm",
    splitting: true,
    chunkNames: "shared",
    banner: { js: `/*! See ${NOTICES} */` },
  });
}

function buildStyles() {
  return esbuild.build({
    ...COMMON,
    entryPoints: SHEETS.map((name) => `styles/${name}.css`),
    loader: { ".woff2": "file", ".svg": "dataurl" },
    assetNames: "[name]",
    outdir: join(OUT, "css"),
  });
}

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(Deno.readTextFileSync(join(folder, "package.json")));
  const licence = [...Deno.readDirSync(folder)].find((file) => /^licen[cs]e/i.test(file.name));
  if (!licence) throw new Error(`${name} is bundled, but has no licence file`);
  return `${name} ${version}\n\n${Deno.readTextFileSync(join(folder, licence.name)).trim()}\n`;
}

/** The licence of each package that any of these files came from. */
function notices(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const texts = [...folders].map((folder) => noticeOf(join(CLIENT, folder))).sort();
  return ["Pegwise's pages include these libraries.\n", ...texts].join(`\n${"-".repeat(80)}\n\n`);
}

/** A server that starts meanwhile reads the old file or the new one, and never half of one. */
function replaceFile(path: string, contents: Uint8Array): void {
  const unfinished = `${path}.${Deno.pid}${UNFINISHED}`;
  Deno.mkdirSync(dirname(path), { recursive: true });
  Deno.writeFileSync(unfinished, contents);
  Deno.renameSync(unfinished, path);
}

/** Brotli is the slowest part of the build, so a file that has not changed keeps its copy. */
function writeIfChanged({ path, contents, text }: esbuild.OutputFile): void {
  if (path.endsWith(".woff2")) return replaceFile(path, contents);
  if (existsSync(path) && existsSync(`${path}.br`) && Deno.readTextFileSync(path) === text) return;
  replaceFile(`${path}.br`, brotliCompressSync(contents)); // Python has no Brotli of its own.
  replaceFile(path, contents);
}

function removeAllBut(paths: string[]): void {
  for (const name of globSync("{js,css}/*", { cwd: OUT })) {
    const path = join(OUT, name);
    const isWanted = paths.includes(path.replace(/\.br$/, "")) || path.endsWith(UNFINISHED);
    if (!isWanted) Deno.removeSync(path, { recursive: true });
  }
}

async function build(): Promise<void> {
  const results = await Promise.all([
    buildPages(),
    esbuild.build({ ...starting(LONE_SCRIPTS), format: "iife" }),
    buildStyles(),
  ]);
  const files = results.flatMap(({ outputFiles }) => outputFiles);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const noticesPath = join(OUT, "js", NOTICES);
  files.forEach(writeIfChanged);
  removeAllBut([noticesPath, ...files.map(({ path }) => path)]);
  // Written last and every time, so that make and the server can take it for the whole build.
  replaceFile(noticesPath, new TextEncoder().encode(notices(inputs)));
}

if (import.meta.main) {
  try {
    await build();
  } catch (error) {
    const isReportedByEsbuild = error instanceof Error && "errors" in error;
    if (!isReportedByEsbuild) throw error;
    Deno.exitCode = 1;
  } finally {
    await esbuild.stop();
  }
}
