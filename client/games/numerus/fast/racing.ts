/** A click comes this soon after the finger that made it has lifted. */
const CLICK_MS = 1000;

let liftedAt = -Infinity;

/**
 * Handlers for buttons in a race, which act as a finger lands and ignore the click that follows.
 * Keys and screen readers still click.
 */
export function racing(act: (event: Event) => void) {
  return {
    onPointerDown: (event: PointerEvent) => {
      if (event.button === 0) act(event);
    },
    onPointerUp: (event: PointerEvent) => {
      liftedAt = event.timeStamp;
    },
    onClick: (event: MouseEvent) => {
      if (event.detail === 0 || event.timeStamp - liftedAt > CLICK_MS) act(event);
    },
  };
}

/** For what a finger may still slide away from. It acts as the finger lifts, in place of a click. */
export function onLift(act: () => void) {
  return (event: TouchEvent) => {
    const { left, right, top, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    const isInside = ({ clientX: x, clientY: y }: Touch) =>
      x >= left && x <= right && y >= top && y <= bottom;
    if (!Array.from(event.changedTouches).some(isInside)) return;
    event.preventDefault();
    act();
  };
}
