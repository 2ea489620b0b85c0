// What build.mjs tells the two workers about the site's files.

export interface SiteFile {
  /** From the site's own folder. The name holds a hash of the content. */
  url: string;
  integrity: string;
  size: number;
}

/** Sites that share an origin, as on GitHub Pages, keep their files apart. */
export const cacheName = (site: URL | string) => `numberplay ${site}`;
