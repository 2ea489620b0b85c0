/** For motion made by scripts. The stylesheets ask for themselves. */
export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
