// Dragging a card into the cauldron. A copy follows the finger, so the table never changes.
import "./Flights.css";
import { playSound } from "../../../ui/device/sound";
import { cover } from "./Flights";

const SLIP_PX = 16;
const NEAR_PX = 36;

/** Follows the finger that has just landed on a card, and says if it lets go over the cauldron. */
export function follow(landing: PointerEvent, onDrop: () => void): void {
  const face = (landing.currentTarget as Element).querySelector(".card-face");
  const pot = document.querySelector('[data-anchor="pot"]');
  if (!face || !pot || landing.button !== 0) return;
  const following = new AbortController();
  let carried: { copy: HTMLElement; target: DOMRect } | undefined;

  function isOver({ clientX: x, clientY: y }: PointerEvent): boolean {
    if (!carried) return false;
    const { left, right, top, bottom } = carried.target;
    return left - NEAR_PX < x && x < right + NEAR_PX && top - NEAR_PX < y && y < bottom + NEAR_PX;
  }

  const drag = (event: PointerEvent) => {
    const [across, down] = [event.clientX - landing.clientX, event.clientY - landing.clientY];
    if (!carried && Math.hypot(across, down) < SLIP_PX) return;
    carried ??= { target: pot.getBoundingClientRect(), copy: copyOf(face) };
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

function copyOf(face: Element): HTMLElement {
  const copy = document.createElement("div");
  copy.className = "dragged";
  cover(copy, face.getBoundingClientRect());
  copy.append(face.cloneNode(true));
  return document.body.appendChild(copy);
}
