// What the potions of the path's peak do.

import { blot, line } from "../../../../art/strokes";
import { SOUNDS } from "../../../sound/sounds";
import { chimes, repeated } from "../../../sound/synth";
import { DROP, type Effect, FLAKE, slide, twice } from "../effect";

export const PEAK = {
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
          fill="var(--sky)"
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
    spray: { way: "burst", colours: ["var(--green)", "var(--orange)"], shape: DROP },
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
        {line("M28 84q22 8 44 0M66 88l4 16", "var(--red)", 8)}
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
} satisfies Record<string, Effect>;
