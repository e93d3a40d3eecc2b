/** A real Pegwise server on loopback, and a line to it that a test can spoil. */

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ADDRESS_VARIABLE = "PEGWISE_TEST_SERVER";

const PEGWISE = fileURLToPath(new URL("../../../.venv/bin/pegwise", import.meta.url));
/** As in `tests/support/servers.py`. The frozen challenges are sealed with it. */
const KEY = "a key that is only for tests";
const API = "/api/v1/";
const EVERY_ROUTE = "*";
const BUSY_PAUSE = 100;
const MOST_TRIES = 3000;

/** The user's own settings do not reach it. */
function environmentFor(folder) {
  const isKept = ([name]) => !name.startsWith("PEGWISE_") || name === "PEGWISE_CACHE_DIR";
  const inherited = Object.fromEntries(Object.entries(Deno.env.toObject()).filter(isKept));
  return { ...inherited, PEGWISE_DATA_DIR: folder, PEGWISE_KEY: KEY };
}

async function addressPrintedBy({ stdout }) {
  const decoder = new TextDecoder();
  let printed = "";
  for await (const bytes of stdout.values({ preventCancel: true })) {
    printed += decoder.decode(bytes);
    const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(printed)?.[1];
    if (address) return address;
  }
  throw new Error(`The server did not start: ${printed}`);
}

export async function startServer() {
  const folder = await Deno.makeTempDir({ prefix: "pegwise-" });
  const process = new Deno.Command(PEGWISE, {
    args: ["serve", "--no-open", "--host", "127.0.0.1", "--port", "0"],
    clearEnv: true,
    env: environmentFor(folder),
    stdin: "null",
    stdout: "piped",
  }).spawn();
  const address = await addressPrintedBy(process);
  async function stop() {
    process.kill();
    await process.status;
    await Deno.remove(folder, { recursive: true });
  }
  return { address, process, folder, stop };
}

/** For a file that is run without `run.ts`. Nothing can be awaited at its end, so the server is ended outright. */
async function startOwnServer() {
  const { address, process, folder } = await startServer();
  process.unref();
  addEventListener("unload", () => {
    process.kill("SIGKILL");
    Deno.removeSync(folder, { recursive: true });
  });
  return address;
}

let address = Deno.env.get(ADDRESS_VARIABLE);

/** The server's answer, once its coach has warmed up and is free. */
async function answerTo(path, options) {
  address ??= startOwnServer();
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const response = await fetch(await address + path, options);
    const text = await response.text();
    if (response.status !== 503) return { text, status: response.status, headers: response.headers };
    await sleep(BUSY_PAUSE);
  }
  throw new Error(`The server stayed busy: ${path}`);
}

function requestWith(body) {
  return body ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) } : {};
}

export async function ask(route, body) {
  const { text, status } = await answerTo(API + route, requestWith(body));
  if (status !== 200) throw new Error(`${route} gave ${status}: ${text}`);
  return JSON.parse(text);
}

export async function htmlOf(path) {
  return (await answerTo(path)).text;
}

function routeOf(path) {
  return path.slice(API.length).split("?")[0];
}

/** One device's connection. Routes are named as in the client, such as `letters/open`. */
export class Line {
  /** Each request that reached the server: its `route`, its `body` and the text of its `answer`. */
  exchanges = [];
  #faults = new Map();
  #holdUps = new Map();
  #puzzles = 0;
  #waitingViews = Promise.withResolvers();

  /** As `fetch`. */
  async send(path, options) {
    const route = routeOf(path);
    const body = options.body && JSON.parse(options.body);
    const fault = this.#faults.get(route) ?? this.#faults.get(EVERY_ROUTE);
    return await (fault ? fault(body) : this.#forward(route, body));
  }

  /** A view that would wait for a move waits here, so that a test decides when news arrives. */
  holdUp(path, options) {
    if (path.endsWith("/view") && "after" in JSON.parse(options.body)) return this.#waitingViews.promise;
    return this.#holdUps.get(routeOf(path))?.promise;
  }

  answerWaitingViews() {
    this.#waitingViews.resolve();
    this.#waitingViews = Promise.withResolvers();
  }

  bodiesSentTo(route) {
    return this.exchanges.filter((exchange) => exchange.route === route).map(({ body }) => body);
  }

  cut(route = EVERY_ROUTE) {
    this.#faults.set(route, () => Promise.reject(new TypeError("Failed to fetch")));
  }

  /** Its requests hang until the line is mended. */
  slow(route) {
    this.#holdUps.set(route, Promise.withResolvers());
  }

  /** A proxy's refusal has another `type` than the server's own. */
  refuse(route, problem, type = "application/problem+json") {
    const init = { status: problem.status, headers: { "content-type": type } };
    this.#faults.set(route, () => new Response(JSON.stringify(problem), init));
  }

  /** `alter` is given a request's body, and a way to send one on. */
  tamper(route, alter) {
    this.#faults.set(route, (body) => alter(body, (altered) => this.#forward(route, altered)));
  }

  mend() {
    for (const { resolve } of this.#holdUps.values()) resolve();
    this.#holdUps.clear();
    this.#faults.clear();
  }

  /** The server would draw a puzzle's seed at random. */
  async #forward(route, body) {
    const seeded = route === "puzzles" ? { ...body, seed: ++this.#puzzles } : body;
    const sent = route.endsWith("/view") ? { seat: body.seat } : seeded;
    const { text, status, headers } = await answerTo(API + route, requestWith(sent));
    this.exchanges.push({ route, body, answer: text });
    return new Response(text, { status, headers: { "content-type": headers.get("content-type") } });
  }
}
