// What makes pictures stir at rest and answer a touch. They only have to carry `data-idle` or
// `data-touch`. One thing moves at a time, with rests between, so an idle page draws few frames.
import { isStill, type Motion, move } from "../../art/motion";
import { playSound, type Tune } from "../device/sound";

const STIR_EVERY_MS = 1800;
const STIR_MS = 590;
const BLINK_MS = 130;
const CONTROLS = "button, a, input, select, textarea, label";

function anyOf(selector: string): HTMLElement | undefined {
  const all = document.querySelectorAll<HTMLElement>(selector);
  return all[Math.floor(Math.random() * all.length)];
}

function stir(): void {
  if (isStill()) return;
  const thing = anyOf("[data-idle]");
  if (thing?.getAnimations().length === 0) move(thing, thing.dataset.idle as Motion, STIR_MS);
  const figure = anyOf(".figure");
  figure?.toggleAttribute("data-blink", true);
  setTimeout(() => figure?.removeAttribute("data-blink"), BLINK_MS);
}

/** The scenery lies under the page, so its props are found by where they are. Paper hides them. */
function propAt({ target, clientX: x, clientY: y }: PointerEvent): HTMLElement | undefined {
  const surface = (target as Element).closest(".scene, .paper, .sheet-shade");
  return [...(surface?.querySelectorAll<HTMLElement>(".prop[data-touch]") ?? [])].find((prop) => {
    const { left, right, top, bottom } = prop.getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom;
  });
}

function answer(event: PointerEvent): void {
  const target = event.target as Element;
  const touched =
    target.closest<HTMLElement>("[data-touch]") ??
    (target.closest(CONTROLS) ? null : propAt(event));
  if (!touched) {
    if (target.closest(".button:not([aria-disabled])")) playSound("tap");
    return;
  }
  const { touch, pitch, motion = "wiggle" } = touched.dataset;
  playSound(touch as Tune, Number(pitch ?? 0.9 + Math.random() * 0.2));
  move(touched, motion as Motion, 450);
}

export function bringToLife(): void {
  let timer = setInterval(stir, STIR_EVERY_MS);
  document.addEventListener("visibilitychange", () => {
    clearInterval(timer);
    if (!document.hidden) timer = setInterval(stir, STIR_EVERY_MS);
  });
  addEventListener("pointerdown", answer);
}
