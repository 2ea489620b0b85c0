// Where in the app this tab is. It lives in the URL, so a refresh comes back to it.
// Whatever is open over that page has an entry in the browser's history too, so Back closes it.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLatest } from "./latest";

/** How to close each thing that is open over the page, lowest first. */
const layers: { readonly current: () => void }[] = [];
let entry = currentEntry();

function currentEntry(): { search: string; depth: number } {
  return { search: location.search, depth: history.state?.depth ?? 0 };
}

export function roomQuery(code: string, watching = false): string {
  return `?room=${encodeURIComponent(code)}${watching ? "&watch" : ""}`;
}

export const pathQuery = (child: number) => `?path=${child}`;

export function goTo(query: string): void {
  history.pushState(null, "", location.pathname + query);
  entry = currentEntry();
  dispatchEvent(new PopStateEvent("popstate"));
}

export function useQuery(): URLSearchParams {
  const [search, setSearch] = useState(location.search);
  useEffect(() => {
    const follow = () => setSearch(location.search);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return new URLSearchParams(search);
}

/** While the caller is drawn and open, the browser's Back closes it and stays on the page. */
export function useBack(close: () => void, open = true): void {
  const layer = useLatest(close);
  useLayoutEffect(() => {
    if (!open) return;
    const depth = layers.push(layer);
    if (currentEntry().depth < depth) history.pushState({ ...history.state, depth }, "");
    entry = currentEntry();
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [open]);
}

/**
 * What is closed by its own button leaves its entry behind, for taking one away is slow and would
 * race with the next tap. The next thing to open uses that entry, and Back steps over it.
 */
export function closeOnBack(): void {
  addEventListener("popstate", () => {
    const left = entry;
    entry = currentEntry();
    if (entry.search !== left.search || entry.depth >= left.depth) return;
    const closing = layers.slice(entry.depth).reverse();
    for (const layer of closing) layer.current();
    if (closing.length === 0) history.back();
  });
}
