/**
 * Keeps one release's pages and files in one language, for when the server cannot be reached. Its scope is the whole
 * site, or the addresses that name one language.
 *
 * A page is asked of the server first, so on a quick line a new release shows at once. On a slow one the kept page
 * opens, and offers the new release once that is kept. Files carry their release in their address, so a page of
 * either age gets only its own.
 */

declare const self: ServiceWorkerGlobalScope;

/** The server writes this above the script. `pages` has the address of each path's copy. */
declare const pegwiseRelease: { name: string; language: string; pages: Record<string, string>; files: string[] };

const PATIENCE = 150;
const PATIENCE_FOR_A_LANGUAGE = 10_000;
const LANGUAGE_AND_PATH = /^(?:\/([a-z]{2,3}(?:-[A-Z]\w+)?)(?=\/|$))?(.*)/;
/** A release's cache has this once all of it is there. */
const WHOLE = "/kept/whole";

/** Of this scope's caches: `pegwise-`, or `pegwise.ja-`. */
function prefix(): string {
  const language = new URL(self.registration.scope).pathname.replaceAll("/", "");
  return language ? `pegwise.${language}-` : "pegwise-";
}

const ownCache = () => prefix() + pegwiseRelease.name;

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok || response.redirected) throw new Error(`${url} could not be kept`);
  return response;
}

/** Fetches whatever is missing. */
async function keep(): Promise<void> {
  const cache = await caches.open(ownCache());
  const wanted = [...Object.entries(pegwiseRelease.pages), ...pegwiseRelease.files.map((url) => [url, url])];
  await Promise.all(wanted.map(async ([key, url]) => await cache.match(key) ?? cache.put(key, await download(url))));
}

/** If any part fails, the worker before this one stays, and the next visit tries again. */
async function install(): Promise<void> {
  await keep();
  await self.skipWaiting();
}

async function markWhole(): Promise<void> {
  const cache = await caches.open(ownCache());
  await cache.put(WHOLE, new Response());
}

async function refill(): Promise<void> {
  if (await kept(WHOLE, ownCache())) return;
  await keep();
  await markWhole();
}

/** The last whole release stays too, since one of its pages may be loading just now. */
async function dropOldReleases(): Promise<void> {
  const newestFirst = (await caches.keys()).filter((name) => name.startsWith(prefix()) && name !== ownCache())
    .reverse();
  let isOneSpared = false;
  for (const name of newestFirst) {
    if (!isOneSpared && await caches.match(WHOLE, { cacheName: name })) isOneSpared = true;
    else await caches.delete(name);
  }
  await markWhole();
  await self.clients.claim();
}

function kept(path: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);
}

async function fetchWhole(request: Request): Promise<Response> {
  const response = await fetch(request);
  await response.clone().arrayBuffer();
  return response;
}

/** The server's page, if all of it comes in time. */
async function page(request: Request, path: string, patience: number): Promise<Response> {
  const fresh = fetchWhole(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, patience, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  // A proxy whose server is down answers with an error page of its own. One that wants a password must be seen.
  const isUsable = response && response.status < 500 && ![404, 408, 429].includes(response.status);
  return isUsable ? response : await kept(path, ownCache()) ?? fresh;
}

function respond(event: FetchEvent): void {
  const { request } = event;
  if (request.method !== "GET") return;
  const { pathname } = new URL(request.url);
  const [, language = pegwiseRelease.language, rest] = LANGUAGE_AND_PATH.exec(pathname) ?? [];
  const path = rest.replace(/\/$/, "") || "/";
  if (request.mode === "navigate" && Object.hasOwn(pegwiseRelease.pages, path)) {
    event.respondWith(page(request, path, language === pegwiseRelease.language ? PATIENCE : PATIENCE_FOR_A_LANGUAGE));
  } else if (pathname.startsWith("/static/")) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
}

export function start(): void {
  self.addEventListener("install", (event) => event.waitUntil(install()));
  self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
  self.addEventListener("message", (event) => event.waitUntil(refill().catch(() => {})));
  self.addEventListener("fetch", respond);
}
