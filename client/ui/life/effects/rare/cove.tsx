// What the potions of the path's cove do.

import { blot, line } from "../../../../art/strokes";
import { SOUNDS } from "../../../sound/sounds";
import { chimes, repeated } from "../../../sound/synth";
import { DOT, DROP, type Effect, PUFF, slide, twice } from "../effect";

export const COVE = {
  bubble: {
    sign: "M-2-6a8 8 0 1 0 .1 0zM-2-3a5 5 0 1 1-.1 0zM7-10a3 3 0 1 0 .1 0z",
    mood: "amazed",
    poses: [
      "translateY(-18%) rotate(-8deg)",
      "translate(10%,-36%) rotate(10deg)",
      "translate(-8%,-28%) rotate(-6deg)",
    ],
    over: (
      <>
        <circle
          cx="50"
          cy="72"
          r="64"
          fill="var(--sky)"
          fill-opacity=".3"
          stroke="#e2f5ff"
          stroke-width="2.5"
        />
        {line("M0 56q6-24 30-34", "#fff", 5)}
      </>
    ),
    spray: { way: "up", colours: ["#c9f0ff"] },
    sound: repeated(9, 0.12, 1.1, ["sine", 0, 0.07, 260, 560]),
  },
  jelly: {
    sign: "M-10 8V5h2l2-10q6-6 12 0L8 5h2v3z",
    poses: twice(
      "skewX(20deg) scaleY(.9)",
      "skewX(-20deg) scaleY(1.08)",
      "skewX(10deg)",
      "skewX(-10deg)",
    ),
    over: (
      <>
        {blot("M-2 126L12 34q2-22 20-18 18-16 36 0 18-4 20 18l14 92z", "#ff4f86", 0.42)}
        {line("M-8 128h116M20 44l-6 44", "#fff", 5)}
      </>
    ),
    sound: [0, 1, 2, 3, 4, 5].map((nth) =>
      nth % 2 ? slide(380, 200, 0.2, nth / 5) : slide(200, 380, 0.2, nth / 5),
    ),
  },
  hiccup: {
    sign: "M-3-10h6L2 3h-4zM0 5a2.5 2.5 0 1 0 .1 0z",
    mood: "amazed",
    poses: [
      "translateY(-16%) scale(.86,1.16)",
      "none",
      "none",
      "translateY(-22%) scale(.86,1.16)",
      "none",
      "none",
      "translateY(-30%) scale(.8,1.2)",
    ],
    over: line("M70 72v.1M86 62v.1M100 46v.1", "var(--sky)", 11),
    spray: { way: "blow", colours: ["var(--sky)"], shape: DOT },
    sound: repeated(3, 0.6, 1.15, ["triangle", 0.1, 0.07, 380, 1100, 1.5]),
  },
  rain: {
    sign: DROP,
    mood: "shrugging",
    poses: twice("scaleY(.94)", "rotate(3deg)"),
    over: (
      <>
        {line("M14 0h72M34-12v.1M60-14v.1", "#8b9dc4", 24)}
        {line("M14 20l-3 9M88 22l-3 9M6 48l-3 9M96 52l-3 9M10 128h80", "#58b7ff", 4)}
      </>
    ),
    spray: { way: "down", colours: ["#58b7ff"] },
    sound: [
      ["noise", 0, 1.2, 5000, 4000, 0.5],
      ...repeated(6, 0.2, 0.93, ["sine", 0, 0.04, 900, 1600]),
    ],
  },
  twin: {
    sign: "M-5-8a4 4 0 1 0 .1 0zM5-8a4 4 0 1 0 .1 0zM-10 9c0-12 10-12 10 0 0-12 10-12 10 0z",
    twin: true,
    poses: [
      "translateX(-36%)",
      "translate(-36%,-14%)",
      "translateX(-36%) rotate(-8deg)",
      "translate(-36%,-14%)",
    ],
    sound: [...SOUNDS.cork, ...chimes([659, 659, 880, 880], 0.16, 0.3)],
  },
  vanish: {
    sign: "M-10 0Q0-13 10 0 0 13-10 0zM0-3a3 3 0 1 0 .1 0z",
    mood: "waving",
    poses: [
      { opacity: 0.25 },
      { opacity: 0 },
      { opacity: 0, transform: "translateX(30%)" },
      { opacity: 0.5, transform: "translateX(30%)" },
      { opacity: 0 },
    ],
    spray: { way: "burst", colours: ["#fff"], shape: PUFF },
    sound: repeated(7, 0.1, 0.84, ["sine", 0, 0.2, 2093, 2093, 0.6]),
  },
} satisfies Record<string, Effect>;
