// What the potions of the path's volcano do.

import { blot, line } from "../../../../art/strokes";
import { chimes, repeated } from "../../../sound/synth";
import { DOT, type Effect, PUFF, slide, twice } from "../effect";

export const VOLCANO = {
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
        {blot("M14 124h72v14H14z", "var(--gold-shade)")}
      </>
    ),
    spray: { way: "down", colours: ["#ffd23f"], shape: DOT },
    sound: [0, 0.3, 0.6, 0.9].flatMap((at) => chimes([988, 1319], 0.07, at)),
  },
} satisfies Record<string, Effect>;
