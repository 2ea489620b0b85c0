// What build.mjs tells the two workers about the site's files.

export interface SiteFile {
  /** From the site's own folder. The name holds a hash of the content. */
  url: string;
  integrity: string;
  size: number;
}

/** Added to the address of gzipped WebAssembly, to ask the service worker for it unzipped. */
export const UNZIPPED = ".wasm";

export const gunzip = (packed: Blob) =>
  new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** Sites that share an origin, as on GitHub Pages, keep their files apart. */
export const cacheName = (site: URL | string) => `numberplay ${site}`;
