// Keeps one whole version of the site, and answers from it with or without a network.
// Workbox installs a version only once every file has come with the right hash, and an install
// that was cut goes on from the files that it has.
import { PrecacheController } from "workbox-precaching";
import { cacheName, gunzip, type SiteFile, UNZIPPED } from "./files";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: SiteFile[];
/** A copy of index.html under a name of its own, which no host rewrites or serves stale. */
declare const PAGE: string;

const { scope } = self.registration;
const kept = new PrecacheController({ cacheName: cacheName(scope) });
kept.precache(FILES.map(({ url, integrity }) => ({ url, integrity, revision: null })));

async function page(request: Request): Promise<Response> {
  const copy = await kept.matchPrecache(PAGE);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return copy ? new Response(copy.body, { headers }) : fetch(request);
}

/** Kept beside the site's files, until Workbox clears them for the next version. */
async function unzippedWasm(address: string): Promise<Response> {
  const cache = await caches.open(cacheName(scope));
  if (!(await cache.match(address))) {
    const packed = await kept.matchPrecache(address.slice(0, -UNZIPPED.length));
    if (!packed) return Response.error();
    const headers = { "Content-Type": "application/wasm" };
    await cache.put(address, new Response(await gunzip(await packed.blob()), { headers }));
  }
  return (await cache.match(address)) ?? Response.error();
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if ([scope, `${scope}index.html`].includes(address)) event.respondWith(page(request));
  else if (address.endsWith(UNZIPPED)) event.respondWith(unzippedWasm(address));
  else if (kept.getCacheKeyForURL(address)) event.respondWith(kept.strategy.handle(event));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page that is at home asks this version to take over. Another tab may be in mid-game.
self.addEventListener("message", (event) => {
  async function takeOverIfAlone() {
    const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    const alone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
    if (alone) await self.skipWaiting();
  }
  event.waitUntil(takeOverIfAlone());
});
