// A browser makes no click while a second finger is on the screen, and a shared tablet often has one.

/** A finger that stays longer is resting. */
const TAP_MS = 700;
const SLIP_PX = 16;

interface Finger {
  landing: PointerEvent;
  button: HTMLElement | null;
  crowded: boolean;
}

const fingers = new Map<number, Finger>();

function land(landing: PointerEvent): void {
  if (landing.pointerType !== "touch") return;
  // Only the first finger down is primary, so any still noted were lifted unseen.
  if (landing.isPrimary) fingers.clear();
  for (const other of fingers.values()) other.crowded = true;
  const button = (landing.target as Element).closest("button");
  fingers.set(landing.pointerId, { landing, button, crowded: !landing.isPrimary });
}

function isTap(landing: PointerEvent, lifting: PointerEvent): boolean {
  const slip = Math.hypot(lifting.clientX - landing.clientX, lifting.clientY - landing.clientY);
  return slip < SLIP_PX && lifting.timeStamp - landing.timeStamp < TAP_MS;
}

function lift(lifting: PointerEvent): void {
  const finger = fingers.get(lifting.pointerId);
  fingers.delete(lifting.pointerId);
  if (!finger?.crowded || !finger.button?.isConnected || !isTap(finger.landing, lifting)) return;
  const { clientX, clientY } = lifting;
  finger.button.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
}

/** Pinches are not taps: the browser cancels their pointers, so they never lift. */
export function clickForCrowdedTaps(): void {
  addEventListener("pointerdown", land, { capture: true });
  addEventListener("pointerup", lift);
}
