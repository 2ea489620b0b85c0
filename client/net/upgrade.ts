// An upgraded server turns an open page away. The page then reloads, and its address and its
// token bring it back to its seat.
import type { Reason, Refusal } from "../protocol";
import { host } from "./host";

const BUILD = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content ?? "";
const RELOAD_EVERY_MS = 10_000;
const PASSING: readonly Reason[] = ["not_saved", "too_fast", "too_slow", "outdated"];

/** For the socket at this path under api/. */
export function socketUrl(path: string): string {
  return new URL(`api/${path}?build=${BUILD}`, location.href).href.replace("http", "ws");
}

/** Whether a socket that was shut out should connect again. An outdated page reloads too. */
export function passes({ reason }: Refusal): boolean {
  if (reason === "outdated") reload();
  return PASSING.includes(reason);
}

/** For when a part of the app cannot be fetched: an upgrade renames the parts. */
export async function reloadIfOutdated(): Promise<void> {
  const build = await host
    .fetch("build")
    .then((response) => response.json())
    .catch(() => null);
  if (typeof build === "string" && build !== BUILD) reload();
}

/** Not again at once: while nodes are upgraded one by one, the next page may be outdated too. */
function reload(): void {
  if (Math.abs(Date.now() - (history.state?.reloadedAt ?? 0)) < RELOAD_EVERY_MS) return;
  history.replaceState({ ...history.state, reloadedAt: Date.now() }, "");
  location.reload();
}
