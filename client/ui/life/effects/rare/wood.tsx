// What the potions of the path's wood do.

import { blot, line } from "../../../../art/strokes";
import { chimes, repeated } from "../../../sound/synth";
import { type Effect, PUFF, STAR, slide, twice } from "../effect";

const FLOWER = "M0-10c5 0 5 5 3 6 6-4 10 4 3 6 4 5-3 11-6 4-3 7-10 1-6-4-7-2-3-10 3-6-2-1-2-6 3-6z";
const SQUASH = "scale(1.2,.72)";

export const WOOD = {
  bounce: {
    sign: "M-7-10h14v3L-2-4l9 3v3l-9 3 9 2v3H-7V6l8-2-8-3v-3l8-3-8-2z",
    poses: [
      "translateY(-40%)",
      SQUASH,
      "translateY(-55%) scale(.9,1.1)",
      SQUASH,
      "translateY(-30%)",
      SQUASH,
    ],
    behind: line("M38 124l-7 4 13 4-13 4 11 4M62 124l-7 4 13 4-13 4 11 4", "#c9cfe0", 3),
    sound: repeated(3, 0.5, 1.15, ["triangle", 0, 0.3, 140, 560, 1.4]),
  },
  shrink: {
    sign: "M-3-10h6v6h5L0 4l-8-8h5zM0 6a2 2 0 1 0 .1 0z",
    mood: "amazed",
    poses: ["scale(.4)", "scale(.22)", "scale(.22) translateY(-60%)", "scale(.22)"],
    spray: { way: "down", colours: ["var(--yellow-tint)"], shape: STAR },
    sound: [slide(900, 200), ...repeated(2, 0.12, 1, ["sine", 0.9, 0.06, 2200, 2800])],
  },
  blossom: {
    sign: FLOWER,
    poses: ["scale(1.04)", "rotate(-6deg)", "rotate(6deg)"],
    behind: (
      <>
        {line("M50 14v.1M78 24v.1M92 50v.1M84 78v.1M22 24v.1M8 50v.1M16 78v.1", "#ff8fc0", 32)}
        {blot("M30 124Q0 128-4 100q28 0 34 24zM70 124q30 4 34-24-28 0-34 24z", "#3fb56b")}
      </>
    ),
    spray: { way: "burst", colours: ["#fff", "#ff8fc0", "#ffe14d"] },
    sound: chimes([523, 659, 784, 988, 1175, 1568], 0.13),
  },
  giant: {
    sign: "M-3 10h6V0h6L0-10-9 0h6z",
    poses: ["scale(1.4)", "scale(1.65) rotate(-5deg)", "scale(1.65) rotate(5deg)", "scale(1.6)"],
    sound: [slide(160, 520, 0.5), ...repeated(2, 0.35, 1, ["triangle", 0.7, 0.2, 110, 45, 3])],
  },
  moustache: {
    sign: "M0-2c5-7 7 3 11-3C11 6 3 7 0 2-3 7-11 6-11-5-7 1-5-9 0-2z",
    mood: "amazed",
    poses: twice("rotate(-4deg)", "rotate(4deg)"),
    over: blot(
      "M50 66c20-14 28 14 46-2-6-4-2-12 4-10 14 14-14 46-50 22C14 100-14 68 0 54c6-2 10 6 4 10 18 16 26-12 46 2z",
      "#5b2a1e",
    ),
    sound: [slide(300, 600, 0.2), slide(300, 800, 0.4, 0.3)],
  },
  frog: {
    sign: "M-5-8a4 4 0 0 1 4 4h2a4 4 0 1 1 7 2C14 10-14 10-8-2a4 4 0 0 1 3-6z",
    becomes: "frog",
    poses: [
      "translate(-16%,-26%)",
      `translateX(-24%) ${SQUASH}`,
      "translateY(-34%)",
      `translateX(24%) ${SQUASH}`,
      "translate(12%,-22%)",
    ],
    over: (
      <>
        {line("M50 74q26 10 48-14", "#ff6f91", 5)}
        {line("M102 55v.1", "var(--ink)", 7)}
      </>
    ),
    spray: { way: "burst", colours: ["#d3f2a3"], shape: PUFF },
    sound: [0, 0.6].flatMap((at) => repeated(5, 0.035, 1.08, ["square", at, 0.02, 150, 110, 0.6])),
  },
} satisfies Record<string, Effect>;
