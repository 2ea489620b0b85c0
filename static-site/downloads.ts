// Fetching Python's files, once. They go where the service worker will look for them.
import { KEPT } from "../client/site/messages";
import { cacheName, gunzip, type SiteFile, UNZIPPED } from "./files";

const SITE = new URL("..", location.href);

export class NotDownloaded extends Error {}

export const urlOf = (file: SiteFile) => new URL(file.url, SITE).href;

/** Plain http has no caches, and a browser may block them. The site then needs its network. */
const opened = Promise.resolve()
  .then(() => caches.open(cacheName(SITE)))
  .catch(() => undefined);

/** The files were gzipped by the build, as a static host need not compress anything. */
export async function unzipped(
  file: SiteFile,
  onBytes: (count: number) => void,
): Promise<ArrayBuffer> {
  const cache = await opened;
  const kept = await cache?.match(urlOf(file)).catch(() => undefined);
  if (kept) onBytes(file.size);
  const packed = await (kept?.blob() ?? downloaded(file, onBytes));
  // Gzip ends in a checksum, so a file that was cut or changed fails here and is not kept.
  const whole = await gunzip(packed).catch(async () => {
    await cache?.delete(urlOf(file));
    throw new NotDownloaded();
  });
  if (!kept) await cache?.put(urlOf(file), new Response(packed)).catch(() => {});
  return whole;
}

/** A browser keeps the machine code that it made only for a file that it streamed from a cache. */
export async function compiled(
  file: SiteFile,
  onBytes: (count: number) => void,
): Promise<WebAssembly.Module> {
  if (self.name === KEPT) {
    const url = urlOf(file) + UNZIPPED;
    try {
      const module = await WebAssembly.compileStreaming(fetch(url));
      onBytes(file.size);
      return module;
    } catch {
      await (await opened)?.delete(url);
    }
  }
  return WebAssembly.compile(await unzipped(file, onBytes));
}

async function downloaded(file: SiteFile, onBytes: (count: number) => void): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      onBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  try {
    return await new Response((await fetch(urlOf(file))).body?.pipeThrough(counter)).blob();
  } catch {
    throw new NotDownloaded();
  }
}

/** For an import, which cannot wait for a promise. Null if the file is out of reach. */
export function atOnce(file: SiteFile): Uint8Array | null {
  const request = new XMLHttpRequest();
  request.open("GET", urlOf(file), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return null;
  }
  return request.response?.byteLength === file.size ? new Uint8Array(request.response) : null;
}
