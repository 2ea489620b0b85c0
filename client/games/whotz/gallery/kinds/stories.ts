import { blot, line } from "../../../../art/strokes";
import {
  at,
  BLUE,
  BROWN,
  box,
  disc,
  dot,
  eye,
  GOLD,
  GREEN,
  INK,
  ORANGE,
  oval,
  PALE,
  PINK,
  pair,
  patch,
  rainbow,
  scattered,
  star,
  WHITE,
} from "../pen";

const pig = (place: number) => [
  blot("M-15 24C-16 4 16 4 15 24z", [BLUE, GOLD, GREEN][place] ?? BLUE),
  blot("M-15-5l-3-14 13 4M15-5l3-14-13 4", PINK),
  oval(0, -1, 18, 15.5, "#ff9cc4"),
  oval(0, 4, 7.5, 5.5, PINK),
  line("M-2.5 3v2M2.5 3v2"),
  eye(-8, -5, 2.3),
  eye(8, -5, 2.3),
];

const bear = [
  oval(0, 24, 16, 18, BROWN),
  dot(0, 27, 9, PALE.wood),
  disc(-12, -12, 6, BROWN),
  disc(12, -12, 6, BROWN),
  disc(0, 0, 16, BROWN),
  dot(0, 6, 7, PALE.wood),
  dot(0, 3.5, 2.6),
  line("M-3 8q3 2 6 0", INK, 1.4),
  eye(-6.5, -4, 2.2),
  eye(6.5, -4, 2.2),
];

const dwarf = (place: number) => [
  blot("M-10 0C-11 12-4 16 0 20 4 16 11 12 10 0z", WHITE),
  patch("M-8 0H8Q7 7 0 7T-8 0z", PALE.skin),
  blot("M-11-1L1-22 11-1z", rainbow(place)),
  dot(-4, 2.6, 1.3),
  dot(4, 2.6, 1.3),
  dot(0, 6, 2.4, "#ff9d8a"),
];

const slipper = () => [
  blot(
    "M-36-17C-20-14-12 6 6 5l8-6C26 2 38 8 38 15H2C-10 15-18 2-27 0l-1 15h-6C-34 4-42-8-36-17z",
    "#5cc2ff",
  ),
  line("M14 9h12", WHITE, 2.4),
  at(13, -2, star(GOLD), 0.7),
];

export const stories = {
  "unicorn-horn": {
    behind: [
      pair([
        oval(24, 62, 11, 24, PALE.lilac),
        blot("M28 50C18 44 18 32 21 27c8 2 15 9 17 16z", WHITE),
      ]),
      blot("M27 60c0-30 46-30 46 0l-2 20H29z", WHITE),
      oval(50, 83, 24, 14, PALE.pink),
      pair([eye(39, 61, 3.2), dot(42, 80, 1.8)]),
      line("M42 88q8 5 16 0"),
    ],
    parts: [
      [blot("M39 47L50 3l11 44q-11 6-22 0z", GOLD), line("M42 38l15-5M45 26l9-4", ORANGE, 2.4)],
    ],
  },
  "glass-slippers": {
    behind: box(3, 76, 94, 20, PALE.pink, 10),
    parts: scattered("54 25,46 65", slipper, 1.08),
  },
  "little-pigs": {
    behind: [box(14, 34, 72, 58, "#ffe6d6"), blot("M4 38L50 3l46 35z", PALE.yellow)],
    parts: scattered("50 27,21 70,79 70", pig, 0.98),
  },
  "goldilocks-bears": {
    behind: oval(50, 88, 48, 8, PALE.green),
    parts: [at(23, 33, bear, 1.15), at(60, 50, bear, 0.88), at(86, 67, bear, 0.6)],
  },
  "snow-white-dwarfs": {
    behind: oval(50, 90, 48, 7, PALE.green),
    parts: scattered("25 26,50 26,75 26,13 72,38 72,62 72,87 72", dwarf),
  },
};
