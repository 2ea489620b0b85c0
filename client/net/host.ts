// Who answers this page: a server, or on the static site the same Python in a worker.

interface Host {
  /** For a path under api/. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
  Socket?: new (url: string) => unknown;
}

export let host: Host = { fetch: (path, init) => fetch(`api/${path}`, init) };

/** Whether this is the static site, which no other device can join. */
export let onSite = false;

/** The site calls this before anything is shown. */
export function hostHere(own: Host): void {
  [host, onSite] = [own, true];
}
