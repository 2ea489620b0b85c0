// When an update takes the focused control away, the keyboard carries on from close by.

/** The control that had the focus last, and then everything that held it. */
let trail: HTMLElement[] = [];

function isShown(element: HTMLElement): boolean {
  return element.isConnected && getComputedStyle(element).visibility !== "hidden";
}

/** The nearest control marked data-refocus, or else the dialog, or else the page's heading. */
function successor(): HTMLElement | null {
  for (const holder of trail.filter(isShown)) {
    if (holder.matches("[role=dialog]")) return holder;
    const marked = Array.from(holder.querySelectorAll<HTMLElement>("[data-refocus]")).find(isShown);
    if (marked && holder.closest("main")) return marked;
  }
  return document.querySelector("h1");
}

function rescue(changes: readonly MutationRecord[]): void {
  const [last] = trail;
  const active = document.activeElement;
  // Asking for a style has the browser work them all out, so only a cover is worth it.
  if (active === last && changes.every(({ type }) => type === "childList")) return;
  if (!last || (active !== document.body && active !== last) || isShown(last)) return;
  const next = successor();
  if (next?.matches("h1")) next.tabIndex = -1;
  next?.focus({ preventScroll: true });
}

export function keepFocus(root: HTMLElement): void {
  root.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((each): each is HTMLElement => each instanceof HTMLElement);
  });
  const changes = { childList: true, subtree: true, attributeFilter: ["data-covered"] };
  new MutationObserver(rescue).observe(root, changes);
}
