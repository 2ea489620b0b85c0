// What the potions of the path's castle do.

import { blot, line } from "../../../../art/strokes";
import { SOUNDS } from "../../../sound/sounds";
import { chimes, repeated } from "../../../sound/synth";
import { type Effect, PUFF, RAINBOW, STAR, slide, twice } from "../effect";

export const CASTLE = {
  balloon: {
    sign: "M0-10c10 0 8 12 1 14v7h-2V4c-7-2-9-14 1-14z",
    mood: "amazed",
    poses: [
      "translateY(-20%) scale(1.2,1.05)",
      "translateY(-40%) scale(1.35,1.1) rotate(8deg)",
      "translateY(-44%) scale(1.35,1.1) rotate(-8deg)",
      "translate(30%,-20%) scale(.7) rotate(40deg)",
    ],
    over: (
      <>
        <circle cx="50" cy="108" r="29" fill="#ff5d6c" />
        {line("M50 138q-8 10 0 18t0 16M32 102q2-8 10-12", "#fff", 3)}
      </>
    ),
    sound: [
      ...repeated(3, 0.3, 1.2, ["noise", 0, 0.2, 500, 900]),
      ["sawtooth", 1.1, 0.5, 420, 90, 0.35],
    ],
  },
  disco: {
    sign: "M-1-11h2v4a8.5 8.5 0 1 1-2 0zM-5-2v3h4v-3zM1 2v4h4V2z",
    mood: "waving",
    poses: twice(
      "translateX(-12%) rotate(-10deg)",
      "scale(1.06,.9)",
      "translateX(12%) rotate(10deg) scaleX(-1)",
      "scale(-1.06,.9)",
    ),
    behind: (
      <>
        {blot("M50-10L-24 128h44z", "#ff6fd0", 0.5)}
        {blot("M50-10l74 138H80z", "#58e0ff", 0.5)}
        {line("M50-8v.1", "#e2e6f5", 26)}
      </>
    ),
    over: (
      <>
        {line("M32 56h8M60 56h8", "var(--ink)", 15)}
        {line("M22 52h56", "var(--ink)", 3)}
      </>
    ),
    spray: { way: "burst", colours: RAINBOW, shape: STAR },
    sound: [
      ...repeated(5, 0.34, 1, ["sine", 0, 0.1, 160, 50, 3]),
      ...repeated(5, 0.34, 1.12, ["square", 0.17, 0.07, 330, 330, 0.3]),
    ],
  },
  rainbow: {
    sign: "M-11 6a11 12 0 0 1 22 0H7A7 8 0 0 0-7 6zM-5 6A5 6 0 0 1 5 6H2a2 3 0 0 0-4 0z",
    poses: [
      "translateY(-8%)",
      "translate(-14%,-4%) rotate(-8deg)",
      "translateY(-22%)",
      "translate(14%,-4%) rotate(8deg)",
    ],
    behind: (
      <>
        {RAINBOW.map((colour, nth) =>
          line(`M${nth * 6 - 26} 110V76a1 1 0 0 1 ${152 - nth * 12} 0v34`, colour, 6.5),
        )}
        {line("M-28 114h34M94 114h34", "#fff", 20)}
      </>
    ),
    sound: chimes([523, 587, 659, 698, 784, 880, 988, 1047], 0.11),
  },
  hero: {
    sign: "M0-10l9 3Q10 6 0 11-10 6-9-7zM1-5l-5 7h4l-1 4 5-7H0z",
    poses: [
      "translateY(-22%) rotate(14deg)",
      "translate(14%,-44%) rotate(42deg)",
      "translate(-30%,-40%) rotate(-20deg)",
      "scale(1.1,.86)",
    ],
    behind: blot("M34 78h32q10 30 4 46-20-8-40 4-22-14-52-6Q6 104 34 78z", "#e8434f"),
    over: (
      <path
        d="M20 48q30-6 60 0v16q-20 4-30-2-10 6-30 2zM37 50a7 7 0 1 0 .1 0zM63 50a7 7 0 1 0 .1 0z"
        fill="var(--blue)"
        fill-rule="evenodd"
      />
    ),
    sound: [
      ...SOUNDS.whoosh,
      ...[392, 523, 784].map((note, nth) => slide(note, note, 0.3, 0.3 + nth / 5)),
    ],
  },
  rocket: {
    sign: "M0-11q7 6 4 15l4 5-6-2-2 4-2-4-6 2 4-5q-3-9 4-15zM0-5a2 2 0 1 0 .1 0z",
    poses: [
      "translateY(-16%)",
      { transform: "translateY(-130%) scale(.6)", opacity: 0 },
      { transform: "translateY(-110%) scale(.6)", opacity: 0 },
      "translateY(-30%)",
    ],
    behind: (
      <>
        {blot("M32 122h36q4 24-18 48-22-24-18-48z", "var(--orange)")}
        {blot("M42 122h16q2 16-8 28-10-12-8-28z", "#ffe14d")}
        {blot("M32 90L6 128l26-8h36l26 8-26-38z", "#e8434f")}
      </>
    ),
    over: (
      <circle
        cx="50"
        cy="54"
        r="42"
        fill="var(--sky)"
        fill-opacity=".25"
        stroke="#fff"
        stroke-width="3"
      />
    ),
    spray: { way: "down", colours: ["#fff", "#e2e6f5"], shape: PUFF },
    sound: [["noise", 0, 1.2, 120, 1400, 2.5], slide(120, 1400, 1.1)],
  },
  star: {
    sign: STAR,
    poses: [
      "translateY(-14%)",
      "translateY(-26%) scale(1.15) rotate(-8deg)",
      "translateY(-26%) scale(1.15) rotate(8deg)",
    ],
    behind: (
      <>
        <circle cx="50" cy="70" r="76" fill="var(--yellow-tint)" fill-opacity=".25" />
        <path
          d={STAR}
          transform="translate(50 70) scale(7.5)"
          fill="#ffe14d"
          stroke="var(--yellow-tint)"
        />
      </>
    ),
    spray: { way: "burst", colours: ["#fff", "#ffe14d"] },
    sound: chimes([1047, 1319, 1568, 2093, 1568, 2093, 2637], 0.14),
  },
} satisfies Record<string, Effect>;
