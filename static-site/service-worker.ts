// Keeps one whole version of the site, and answers from it with or without a network.
// Workbox installs a version only once every file has come with the right hash, and an install
// that was cut goes on from the files that it has.
import { PrecacheController } from "workbox-precaching";
import { cacheName, gunzip, type SiteFile, UNZIPPED } from "./files";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: SiteFile[];
/** A copy of index.html under a name of its own, which no host rewrites or serves stale. */
declare const PAGE: string;
declare const WASM: string;

const { scope } = self.registration;
const kept = new PrecacheController({ cacheName: cacheName(scope) });
kept.precache(FILES.map(({ url, integrity }) => ({ url, integrity, revision: null })));

async function page(request: Request): Promise<Response> {
  const copy = await kept.matchPrecache(PAGE);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return copy ? new Response(copy.body, { headers }) : fetch(request);
}

const UNZIPPED_WASM = new URL(WASM + UNZIPPED, scope).href;

/** Beside the site's files, until Workbox clears them for the next version. */
async function keepWasmUnzipped(): Promise<void> {
  const packed = await kept.matchPrecache(WASM);
  if (!packed) return;
  const headers = { "Content-Type": "application/wasm" };
  const whole = new Response(await gunzip(await packed.blob()), { headers });
  await (await caches.open(cacheName(scope))).put(UNZIPPED_WASM, whole);
}

/** Chromium adds its machine code to the copy only if no other answer holds that open. */
async function unzippedWasm(): Promise<Response> {
  const copy = () => caches.match(UNZIPPED_WASM, { cacheName: cacheName(scope) });
  return (await copy()) ?? (await keepWasmUnzipped().then(copy)) ?? Response.error();
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if ([scope, `${scope}index.html`].includes(address)) event.respondWith(page(request));
  else if (address === UNZIPPED_WASM) event.respondWith(unzippedWasm());
  else if (kept.getCacheKeyForURL(address)) event.respondWith(kept.strategy.handle(event));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim());
  // Now, so that the next visit need not wait for it. Nor does this one.
  keepWasmUnzipped().catch(() => {});
});

// A page that is at home asks this version to take over. Another tab may be in mid-game.
self.addEventListener("message", (event) => {
  async function takeOverIfAlone() {
    const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    const alone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
    if (alone) await self.skipWaiting();
  }
  event.waitUntil(takeOverIfAlone());
});
