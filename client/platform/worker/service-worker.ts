/**
 * Keeps one release's pages and files in one language, for when the server cannot be reached.
 *
 * A page is asked of the server first, so on a quick line a new release shows at once. On a slow one the kept page
 * opens, and the new release is kept for the next visit. Files carry their release in their address, so a page of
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

const ownCache = () => `pegwise-${pegwiseRelease.name}`;

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok || response.redirected) throw new Error(`${url} could not be kept`);
  return response;
}

/** If any part fails, the worker before this one stays, and the next visit tries again. */
async function keep(): Promise<void> {
  const cache = await caches.open(ownCache());
  const wanted = [...Object.entries(pegwiseRelease.pages), ...pegwiseRelease.files.map((url) => [url, url])];
  await Promise.all(wanted.map(async ([key, url]) => await cache.match(key) ?? cache.put(key, await download(url))));
  await self.skipWaiting();
}

/** The last whole release stays too, since one of its pages may be loading just now. */
async function dropOldReleases(): Promise<void> {
  const cache = await caches.open(ownCache());
  const newestFirst = (await caches.keys()).filter((name) => name !== ownCache()).reverse();
  let isOneSpared = false;
  for (const name of newestFirst) {
    if (!isOneSpared && await caches.match(WHOLE, { cacheName: name })) isOneSpared = true;
    else await caches.delete(name);
  }
  await cache.put(WHOLE, new Response());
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
  self.addEventListener("install", (event) => event.waitUntil(keep()));
  self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
  self.addEventListener("fetch", respond);
}
