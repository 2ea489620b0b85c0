// Short motions of whole elements, which a browser plays with no layout and no painting.

export function isStill(): boolean {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The poses between leaving rest and coming back to it. */
const MOTIONS = {
  wiggle: ["scale(1.1,.9) rotate(-3deg)", "scale(.96,1.06) rotate(3deg)"],
  hop: ["scale(1.08,.88)", "translateY(-16%)", "scale(1.05,.94)", "translateY(-9%)"],
  sway: ["rotate(-6deg)", "rotate(6deg)", "rotate(-3deg)"],
  twirl: ["translateY(-10%) rotate(-16deg)", "translateY(-16%)", "translateY(-10%) rotate(16deg)"],
  stomp: [
    "rotate(-9deg) translateY(-4%)",
    "scale(1.06,.92)",
    "rotate(9deg) translateY(-4%)",
    "scale(1.06,.92)",
  ],
  wobble: ["skewX(10deg)", "skewX(-10deg)", "skewX(6deg)", "skewX(-3deg)"],
  shrug: ["translateY(-4%) scale(.97,1.04)", "translateY(-4%) scale(.97,1.04)"],
  breathe: ["scale(1.015,1.03)"],
  flicker: ["scale(.9,1.15) skewX(5deg)", "scale(1.05,.92) skewX(-5deg)", "scale(.95,1.08)"],
  bob: ["translateY(-7%)", "translateY(3%)"],
  rise: ["translateY(-14%) scale(1.1)", "translateY(-20%) scale(0)", "scale(0)"],
  wander: [
    "translate(40%,-12%) rotate(8deg)",
    "translate(70%,6%)",
    "translate(30%,10%) rotate(-8deg)",
  ],
};

export type Motion = keyof typeof MOTIONS;

export function move(element: Element | null, motion: Motion, duration = 550): void {
  if (!element || isStill()) return;
  const poses = ["none", ...MOTIONS[motion], "none"];
  element.animate(
    poses.map((transform) => ({ transform, easing: "ease-in-out" })),
    duration,
  );
}
