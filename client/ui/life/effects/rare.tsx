// What the path's potions do.

import { blot, line } from "../../../art/strokes";
import type { RarePotion } from "../../../protocol";
import { SOUNDS } from "../../sound/sounds";
import { chimes, repeated } from "../../sound/synth";
import { DOT, DROP, type Effect, RAINBOW, STAR, slide, twice } from "./effect";

const FLOWER = "M0-10c5 0 5 5 3 6 6-4 10 4 3 6 4 5-3 11-6 4-3 7-10 1-6-4-7-2-3-10 3-6-2-1-2-6 3-6z";
const FLAKE = "M-1-10h2v8l7-4 1 2-7 4 7 4-1 2-7-4v8h-2V2l-7 4-1-2 7-4-7-4 1-2 7 4z";
const PUFF = "M-5 7a5 5 0 0 1-2-9 6 6 0 0 1 11-4 5 5 0 0 1 3 9 6 6 0 0 1-12 4z";
const SQUASH = "scale(1.2,.72)";

export const RARE: Record<RarePotion, Effect> = {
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
    spray: { way: "down", colours: ["#fff2b3"], shape: STAR },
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
          fill="#a9e4ff"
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
    over: line("M70 72v.1M86 62v.1M100 46v.1", "#a9e4ff", 11),
    spray: { way: "blow", colours: ["#a9e4ff"], shape: DOT },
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
  ice: {
    sign: "M0-10l9 5V5l-9 5-9-5V-5zM0-1l6-3-6-3-6 3z",
    mood: "amazed",
    poses: ["rotate(-2deg)", "translateX(22%)", "translateX(-22%)", "rotate(2deg)"],
    over: (
      <>
        <rect
          x="-2"
          y="12"
          width="104"
          height="118"
          rx="12"
          fill="#a9e4ff"
          fill-opacity=".55"
          stroke="#fff"
          stroke-width="3"
        />
        {line("M10 46l22-22M10 62l8-8M74 118l16-16", "#fff", 4)}
      </>
    ),
    spray: { way: "burst", colours: ["#fff"], shape: FLAKE },
    sound: [...SOUNDS.frost, ...repeated(10, 0.07, 1, ["noise", 0.5, 0.015, 2400])],
  },
  spin: {
    sign: "M-10-9h20v4h-20zM-7-3H8v4H-7zM-3 3h9v3h-9zM-2 8h4v2h-4z",
    poses: twice(
      "translateX(-10%)",
      "translateX(-18%) scaleX(-1)",
      "translate(10%,-12%)",
      "translateX(18%) scaleX(-1)",
    ),
    over: line(
      "M-4 40q54 22 108 0M4 78q46 20 92 0M16 100q34 16 68 0M32 120q18 10 36 0",
      "#e2f5ff",
      5,
    ),
    spray: { way: "burst", colours: ["#68dc72", "#ffa03c"], shape: DROP },
    sound: repeated(5, 0.25, 1.15, ["noise", 0, 0.2, 400, 1600]),
  },
  beard: {
    sign: "M-9-9q9 8 18 0Q10 4 0 11-10 4-9-9zM-3-1q3 4 6 0z",
    mood: "amazed",
    poses: ["scaleY(1.04)", "rotate(5deg)", "rotate(-5deg)"],
    over: (
      <>
        {blot(
          "M20 64q14 10 30 4 16 6 30-4c10 40-10 56 6 66 12 4 18-4 18-4-4 26-96 22-84-62z",
          "#f7f5ff",
        )}
        {line("M44 77q6 5 12 0", "var(--ink)", 2.5)}
        {line("M36 88q0 20 12 34M62 88q-2 20 6 38", "#d5cdec", 2)}
      </>
    ),
    sound: [["noise", 0, 0.8, 2400, 600, 0.6], slide(500, 130, 0.9)],
  },
  flat: {
    sign: "M-10-4c0-5 20-5 20 0s-20 5-20 0zM-10 1q10 6 20 0v2q-10 6-20 0zM-10 6q10 5 20 0v2q-10 5-20 0z",
    mood: "amazed",
    poses: [
      "scale(1.6,.25)",
      "scale(1.7,.18)",
      "translateY(-60%) scale(1.6,-.2)",
      "scale(1.7,.18)",
      "scale(1.6,.25)",
    ],
    over: (
      <>
        {blot("M16 40q34-34 68 0-4 22-12 4-8 12-18 0-10 20-18 0-14 14-20-4z", "#c9772a")}
        {blot("M40 4h22v22H40z", "#ffe9a0")}
      </>
    ),
    sound: [
      slide(700, 90, 0.25),
      ["noise", 0.2, 0.1, 500, 200, 2],
      slide(200, 900, 0.3, 0.6),
      ["noise", 1.1, 0.1, 500, 200, 2],
    ],
  },
  snowman: {
    sign: "M0-10a4 4 0 0 1 3 7 7 7 0 1 1-6 0 4 4 0 0 1 3-7z",
    mood: "resting",
    poses: twice("rotate(-5deg)", "rotate(5deg)"),
    over: (
      <>
        {line("M22 98L-2 80m10 8-10 2M78 98l24-18m-10 8 10 2", "#8a5530", 4)}
        <circle cx="50" cy="108" r="30" fill="#fff" />
        {line("M28 84q22 8 44 0M66 88l4 16", "#d62f4b", 8)}
        {line("M50 102v.1M50 116v.1", "var(--ink)", 6)}
        {blot("M48 60l34 8-34 5z", "#f2762e")}
      </>
    ),
    spray: { way: "down", colours: ["#fff"], shape: FLAKE },
    sound: [...SOUNDS.crunch, ...chimes([988, 988, 988, 1175, 784], 0.18, 0.3)],
  },
  topsy: {
    sign: "M-5-10l5 7h-3V9h-4V-3h-3zM5 10L0 3h3V-9h4V3h3z",
    mood: "amazed",
    poses: [
      "translateY(-88%) rotate(180deg)",
      "translateY(-88%) rotate(170deg)",
      "translateY(-88%) rotate(190deg)",
      "translateY(-88%) rotate(180deg)",
    ],
    sound: [slide(260, 1040, 0.4), slide(1040, 260, 0.4, 1.2)],
  },
  pepper: {
    sign: "M4-10l3 1-1 3C12 2 0 12-10 8-2 6-2-6 3-7z",
    mood: "amazed",
    poses: twice("translateY(-12%) rotate(-8deg)", "none", "translateY(-12%) rotate(8deg)", "none"),
    over: (
      <>
        <ellipse cx="50" cy="60" rx="31" ry="27" fill="#ff2d2d" fill-opacity=".4" />
        {line("M12 50v.1M88 50v.1", "#fff", 11)}
        {line("M-2 40l-10-12M102 40l10-12", "#fff", 20)}
      </>
    ),
    spray: { way: "up", colours: ["#fff"], shape: PUFF },
    sound: [["noise", 0, 1, 3000, 6000, 0.6], slide(1100, 1900, 1)],
  },
  popcorn: {
    sign: "M-7-1H7L5 10H-5zM-7-3c-4-5 2-8 4-5 1-4 6-4 7 0 5-2 7 4 3 5z",
    poses: twice(
      "scale(1.06,.92)",
      "translateY(-10%)",
      "rotate(6deg)",
      "translateY(-6%) rotate(-6deg)",
    ),
    over: (
      <>
        {line("M26 28v.1M40 18v.1M58 16v.1M74 28v.1M50 28v.1M48 4v.1M24 92h52", "#fff3c4", 19)}
        {blot("M18 94h64l-8 36H26z", "#fff")}
        {line("M30 97l3 30M50 97v30M70 97l-3 30", "#e8434f", 7)}
      </>
    ),
    spray: { way: "burst", colours: ["#fff3c4", "#fff"], shape: PUFF },
    sound: [0, 0.2, 0.3, 0.55, 0.62, 0.7, 0.95, 1.05].map((at, nth) => [
      "sine",
      at,
      0.04,
      300,
      900 + (nth % 3) * 300,
      1.6,
    ]),
  },
  zoom: {
    sign: "M-10-8l8 8-8 8V3l3-3-3-3zM0-8l10 8L0 8V3l4-3-4-3z",
    poses: [
      "translateX(12%) skewX(-16deg)",
      "translateX(65%) skewX(-24deg)",
      "translateX(-65%) skewX(24deg) scaleX(-1)",
      "translateX(65%) skewX(-24deg)",
      "translateX(-65%) skewX(24deg) scaleX(-1)",
    ],
    behind: (
      <>
        {line("M-24 50H8M-38 76h46M-20 100h34", "#fff", 5)}
        {line("M14 122v.1M-4 120v.1", "#e9dcc4", 16)}
      </>
    ),
    sound: repeated(4, 0.3, 1.1, ["sawtooth", 0, 0.25, 520, 160, 0.35]),
  },
  strong: {
    sign: "M-10-6h5v4H5v-4h5V6H5V2H-5v4h-5z",
    poses: twice("scale(1.18,1.1)", "scale(1.22,.86)"),
    behind: line(
      "M8 68Q-6 40 4 10M92 68q14-28 4-58M8 76v.1M92 76v.1",
      "var(--tint-shade, #9062cf)",
      15,
    ),
    over: (
      <>
        {line("M-20 4h140", "#c9cfe0", 6)}
        {line("M-16-10v28M116-10v28", "#54486e", 20)}
      </>
    ),
    sound: [["triangle", 0, 0.5, 110, 220, 2], ...chimes([523, 784, 1047], 0.1, 0.6)],
  },
  stretch: {
    sign: "M0-11l6 6H2V5h4l-6 6-6-6h4V-5h-4z",
    mood: "amazed",
    poses: [
      "scale(.6,1.5)",
      "scale(.45,1.75) skewX(12deg)",
      "scale(.45,1.75) skewX(-12deg)",
      "scale(1.3,.7)",
    ],
    over: line(
      "M30 26q-16 10-10 30t-6 28M50 22Q30 8 26 30M50 22q22-12 26 10t6 34q-4 14 4 22",
      "#ffe29a",
      4,
    ),
    sound: [
      ["triangle", 0, 1, 180, 900],
      ["triangle", 1.2, 0.2, 900, 140, 1.4],
    ],
  },
  gold: {
    sign: "M-7-9H7q0 11-5 12v3h4v4H-6V6h4V3q-5-1-5-12z",
    mood: "waving",
    gilded: true,
    poses: ["translateY(-6%)", "translateY(-6%) scale(1.06)", "translateY(-6%)"],
    behind: (
      <>
        {line("M50 0v-14M0 22l-12-10M100 22l12-10M-10 64h-12M110 64h12", "#ffe14d", 5)}
        {blot("M14 124h72v14H14z", "#c78a12")}
      </>
    ),
    spray: { way: "down", colours: ["#ffd23f"], shape: DOT },
    sound: [0, 0.3, 0.6, 0.9].flatMap((at) => chimes([988, 1319], 0.07, at)),
  },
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
        fill="#1f74dd"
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
        {blot("M32 122h36q4 24-18 48-22-24-18-48z", "#ffa03c")}
        {blot("M42 122h16q2 16-8 28-10-12-8-28z", "#ffe14d")}
        {blot("M32 90L6 128l26-8h36l26 8-26-38z", "#e8434f")}
      </>
    ),
    over: (
      <circle
        cx="50"
        cy="54"
        r="42"
        fill="#a9e4ff"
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
        <circle cx="50" cy="70" r="76" fill="#fff2b3" fill-opacity=".25" />
        <path d={STAR} transform="translate(50 70) scale(7.5)" fill="#ffe14d" stroke="#fff2b3" />
      </>
    ),
    spray: { way: "burst", colours: ["#fff", "#ffe14d"] },
    sound: chimes([1047, 1319, 1568, 2093, 1568, 2093, 2637], 0.14),
  },
};
