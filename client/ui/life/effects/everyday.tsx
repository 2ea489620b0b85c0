// What the potions that cards brew do.

import { Both } from "../../../art/Art";
import { EVERYDAY_SIGNS as SIGNS } from "../../../art/brewing/charms";
import { blot, line } from "../../../art/strokes";
import { SOUNDS } from "../../sound/sounds";
import { chimes, repeated } from "../../sound/synth";
import { DOT, type Effect, RAINBOW, STAR, slide, twice } from "./effect";

const WING = "M36 92C4 40-34 62-8 96c-12 30 26 36 44 6z";

export const EVERYDAY = {
  flame: {
    sign: SIGNS.flame,
    mood: "amazed",
    poses: [
      "rotate(7deg)",
      "rotate(-14deg) scale(1.08)",
      "rotate(12deg) translateX(-10%)",
      "rotate(6deg) translateX(-6%)",
    ],
    over: (
      <>
        {blot(
          "M52 72C74 46 96 58 104 40q4 14 26 12-8 10 12 20-20 4-14 22-18-6-26 8C92 84 72 94 52 72z",
          "#f2542e",
        )}
        {blot("M54 72c20-14 34-6 46-16 0 10 20 14 20 16s-18 6-20 16c-14-10-28-2-46-16z", "#ffd23f")}
      </>
    ),
    spray: { way: "blow", colours: ["var(--orange)", "#ffd23f"] },
    sound: [
      ["triangle", 0, 0.2, 380, 520],
      ["triangle", 0.25, 0.2, 440, 680],
      ["noise", 0.55, 0.7, 3000, 300, 2],
    ],
  },
  moon: {
    sign: SIGNS.moon,
    mood: "sleeping",
    poses: [
      "translateY(-14%) rotate(-6deg)",
      "translateY(-20%) rotate(6deg)",
      "translateY(-14%) rotate(-6deg)",
    ],
    over: blot("M-12 84C4 128 88 132 116 72 122 166-14 164-12 84z", "#ffe9a0"),
    spray: { way: "up", colours: ["#fff", "#ffe9a0"], shape: STAR },
    sound: chimes([784, 659, 784, 659, 523], 0.25),
  },
  heart: {
    sign: SIGNS.heart,
    poses: twice("scale(1.12,.94)", "scale(.96,1.04)"),
    over: (
      <>
        {blot("M50 126C6 98 26 74 50 92c24-18 44 6 0 34z", "#ff4f86")}
        {line("M22 96q6 14 20 12M78 96q-6 14-20 12", "var(--tint-shade, #9062cf)", 10)}
      </>
    ),
    spray: { way: "up", colours: ["#ff4f86", "#ffa9c6"] },
    sound: [slide(520, 400, 0.5), ...chimes([880, 1109], 0.2, 0.5)],
  },
  fish: {
    sign: SIGNS.fish,
    poses: twice("translate(-10%,-14%) rotate(-10deg)", "translate(10%,-6%) rotate(10deg)"),
    over: (
      <>
        {blot(
          "M25 100h50q6 22 22 16-2-18 18-24-2 12-6 18 10 2 16 12-16 6-24 2C70 144 18 136 25 100z",
          "#22c3b4",
        )}
        {line("M34 108q5 6 10 0 5 6 10 0 5 6 10 0M40 118q5 6 10 0 5 6 10 0 5 6 10 0", "#b6fff0", 2)}
      </>
    ),
    spray: { way: "up", colours: ["var(--sky)"], shape: DOT },
    sound: [...SOUNDS.bubble, ...chimes([659, 880, 988], 0.2, 0.4)],
  },
  bolt: {
    sign: SIGNS.bolt,
    mood: "amazed",
    poses: twice(...twice("translateX(-5%) skewX(7deg)", "translateX(5%) skewX(-7deg)")),
    behind: blot(
      "M50-8l10 26 26-18-4 28 30-2-20 24 26 14-28 8 14 28-30-8-24 20-24-20-30 8 14-28-28-8 26-14-20-24 30 2-4-28 26 18z",
      "#ffe14d",
    ),
    spray: { way: "burst", colours: ["#ffe14d", "#fff"] },
    sound: [
      ...repeated(6, 0.05, 1.1, ["sawtooth", 0, 0.04, 160, 320, 0.3]),
      ["noise", 0.3, 1, 260, 60, 3],
    ],
  },
  cloud: {
    sign: SIGNS.cloud,
    poses: ["translateY(-24%)", "translate(8%,-32%)", "translate(-8%,-26%)"],
    over: line("M12 126h76M30 117v.1M54 120v.1M74 116v.1", "#fff", 26),
    spray: { way: "up", colours: ["#fff"] },
    sound: [["noise", 0, 1, 400, 1400, 0.5], slide(330, 880, 1)],
  },
  mushroom: {
    sign: SIGNS.mushroom,
    mood: "amazed",
    poses: ["scale(1,.94)", "scale(1.1,.8)", "scale(.94,1.14)"],
    over: (
      <>
        {blot(
          "M0 44C0-16 100-16 100 44q-50-10-100 0zM-16 118c0-22 30-22 30 0zM88 114c0-26 34-26 34 0z",
          "#e8434f",
        )}
        {line("M22 28v.1M46 12v.1M76 26v.1M52 30v.1M-1 122v4M105 118v8", "#fff", 10)}
      </>
    ),
    spray: { way: "burst", colours: ["#e8434f", "var(--orange)"] },
    sound: repeated(3, 0.22, 1.25, ["sine", 0, 0.08, 200, 700, 1.6]),
  },
  ghost: {
    sign: SIGNS.ghost,
    poses: [
      "translate(-12%,-14%) rotate(-8deg)",
      "translate(12%,-22%) rotate(8deg)",
      "translateY(-10%) scale(1.25)",
    ],
    over: (
      <>
        {blot(
          "M8 128V86L-6 66l16-2C6-4 94-4 90 64l16 2-14 20v42l-14-9-14 9-14-9-14 9-14-9z",
          "#f7f5ff",
          0.96,
        )}
        {line("M37 52v5M63 52v5M50 74v6", "var(--ink)", 10)}
      </>
    ),
    sound: [slide(260, 440, 0.5), slide(440, 200, 0.7, 0.5)],
  },
  song: {
    sign: SIGNS.song,
    poses: twice("rotate(-8deg)", "rotate(8deg)"),
    over: (
      <>
        {line("M72 86l8 18", "#3f4257", 6)}
        {line("M70 81v.1", "#c9cfe0", 15)}
      </>
    ),
    spray: { way: "up", colours: RAINBOW },
    sound: [523, 587, 659, 523, 784].map((note, nth) => [
      "triangle",
      nth * 0.22,
      0.24,
      note * 0.96,
      note,
    ]),
  },
  crown: {
    sign: SIGNS.crown,
    mood: "waving",
    poses: ["scale(1.06)", "scale(1.06) rotate(-5deg)", "scale(1.06) rotate(5deg)"],
    behind: (
      <>
        {blot("M30 76h40l30 50H0z", "#c2254a")}
        {line("M2 126h96", "#fff", 8)}
      </>
    ),
    over: (
      <>
        {blot("M28 36L20 2l17 14L50-6l13 22L80 2l-8 34z", "var(--gold)")}
        {line("M50 24v.1M36 28v.1M64 28v.1", "var(--red)", 6)}
      </>
    ),
    spray: { way: "down", colours: ["var(--gold)"], shape: STAR },
    sound: SOUNDS.fanfare,
  },
  wings: {
    sign: SIGNS.wings,
    poses: [
      "translate(-8%,-24%) rotate(-8deg)",
      "translateY(-14%) scaleX(.85)",
      "translate(10%,-34%) rotate(8deg)",
      "translateY(-18%) scaleX(.85)",
    ],
    behind: (
      <>
        <Both>{blot(WING, "#ff8fd0")}</Both>
        {line("M-2 76v.1M102 76v.1M4 110v.1M96 110v.1", "var(--yellow-tint)", 12)}
      </>
    ),
    spray: { way: "burst", colours: RAINBOW },
    sound: repeated(10, 0.09, 1.06, ["noise", 0, 0.04, 700, 900]),
  },
  giggle: {
    sign: SIGNS.giggle,
    poses: twice(
      "rotate(-20deg)",
      "rotate(-10deg) scale(1.05,.92)",
      "rotate(20deg)",
      "rotate(10deg) scale(1.05,.92)",
    ),
    over: line("M26 54q-12-6-18 4M74 54q12-6 18 4", "#8fe3ff", 4),
    spray: { way: "burst", colours: ["#ffe14d", "var(--orange)"] },
    sound: [...SOUNDS.giggle, ...repeated(7, 0.1, 0.95, ["triangle", 0.5, 0.07, 800, 980])],
  },
} satisfies Record<string, Effect>;
