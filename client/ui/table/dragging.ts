// Dragging a card into the cauldron. A copy follows the finger, so the table never changes.
import "./dragging.css";
import { playSound } from "../device/sound";

const SLIP_PX = 16;
const NEAR_PX = 36;

function isWithin({ clientX: x, clientY: y }: PointerEvent, box: DOMRect, nearPx = 0): boolean {
  const { left, right, top, bottom } = box;
  return left - nearPx < x && x < right + nearPx && top - nearPx < y && y < bottom + nearPx;
}

/**
 * Follows the finger that has just landed on a card, and says if it lets go over the cauldron,
 * or over the other thing that takes cards.
 */
export function follow(landing: PointerEvent, onDrop: () => void, other?: Element | null): void {
  const face = (landing.target as Element).closest("button")?.querySelector(".card-face");
  const pot = document.querySelector('[data-anchor="pot"]');
  if (!face || !pot || landing.button !== 0) return;
  const following = new AbortController();
  let carried: { copy: HTMLElement; home: DOMRect; targets: DOMRect[] } | undefined;

  const lift = () => {
    const home = face.getBoundingClientRect();
    const targets = [pot, other ?? pot].map((each) => each.getBoundingClientRect());
    return { home, targets, copy: copyOf(face, home) };
  };

  // Letting go on the card itself is a tap.
  const isOver = (event: PointerEvent) =>
    carried !== undefined &&
    !isWithin(event, carried.home) &&
    carried.targets.some((box) => isWithin(event, box, NEAR_PX));

  const drag = (event: PointerEvent) => {
    const [across, down] = [event.clientX - landing.clientX, event.clientY - landing.clientY];
    if (!carried && Math.hypot(across, down) < SLIP_PX) return;
    carried ??= lift();
    const size = isOver(event) ? 0.55 : 1;
    carried.copy.style.transform = `translate(${across}px, ${down}px) rotate(-6deg) scale(${size})`;
    pot.toggleAttribute("data-eager", isOver(event));
  };

  const letGo = (event: PointerEvent) => {
    following.abort();
    carried?.copy.remove();
    pot.removeAttribute("data-eager");
    if (event.type !== "pointerup" || !isOver(event)) return;
    playSound("plop");
    onDrop();
  };

  const handlers = [
    ["pointermove", drag],
    ["pointerup", letGo],
    ["pointercancel", letGo],
  ] as const;
  for (const [type, handle] of handlers) {
    addEventListener(type, (event) => event.pointerId === landing.pointerId && handle(event), {
      signal: following.signal,
    });
  }
}

function copyOf(face: Element, { left, top, width, height }: DOMRect): HTMLElement {
  const copy = document.createElement("div");
  copy.className = "dragged";
  copy.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  copy.append(face.cloneNode(true));
  return document.body.appendChild(copy);
}
