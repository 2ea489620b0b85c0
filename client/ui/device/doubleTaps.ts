// When a tap changes what is under the finger, the second half of a double tap must not act on it.

export const DOUBLE_TAP_MS = 500;

/** Covers the spot, so that every kind of control and of event is spared alike. */
function shieldAt(x: number, y: number): HTMLElement {
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "tap-shield";
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  // The focus stays where the new screen put it.
  shield.onmousedown = (event) => event.preventDefault();
  return shield;
}

function watchSpot({ target, detail, clientX, clientY }: MouseEvent): void {
  const tapped = (target as Element).closest("button, a, label, summary");
  // A click from the keyboard has no count, and no spot.
  if (!tapped || detail === 0) return;
  let shield: HTMLElement | undefined;
  const watcher = new MutationObserver(() => {
    const there = document.elementFromPoint(clientX, clientY);
    // A pressed button sinks, which may leave its edge over what holds it.
    if (tapped.contains(there) || there?.contains(tapped)) return;
    watcher.disconnect();
    shield = shieldAt(clientX, clientY);
  });
  watcher.observe(document.body, { childList: true, attributes: true, subtree: true });

  function finish() {
    watcher.disconnect();
    shield?.remove();
    removeEventListener("resize", finish);
  }
  setTimeout(finish, DOUBLE_TAP_MS);
  // The spot means nothing once the screen has been turned.
  addEventListener("resize", finish);
}

/** A control that stays where it is, such as a digit of the number pad, takes every tap. */
export function absorbDoubleTaps(): void {
  addEventListener("click", watchSpot, { capture: true });
}
