import { blot, line } from "../../../../art/strokes";
import {
  around,
  at,
  BLUE,
  BROWN,
  box,
  disc,
  dot,
  GOLD,
  GREEN,
  INK,
  type Marks,
  oval,
  PALE,
  pair,
  patch,
  RED,
  rainbow,
  scattered,
  star,
  times,
  tube,
  WHITE,
} from "../pen";

const football = [
  disc(0, 0, 24, WHITE),
  blot("M0-9l9 6-4 11H-5L-9-3z", INK),
  times(5, (place) =>
    at(0, 0, [line("M0-9v-9"), blot("M0-18l-8-4.5q8-3 16 0z", INK)], 1, place * 72),
  ),
];

const medal = (place: number) => [
  blot("M-11-42h22L5-10H-5z", [BLUE, RED, GREEN][place] ?? RED),
  disc(0, 0, 14.5, ["#c9d3e6", GOLD, "#e08a45"][place] ?? GOLD),
  at(0, 0, star(WHITE), 0.8),
];

const racket = (place: number) => [
  tube("M0-18v13", rainbow(place * 5), 4),
  oval(0, -36, 14, 17, rainbow(place * 5)),
  oval(0, -36, 9.5, 12.5, WHITE),
  line("M-3-47v22M3-47v22M-9-40H9M-9-33H9", undefined, 1),
];

const pin = () => [
  blot("M-4 13C-10 3-3-2-3-6c-4-11 10-11 6 0 0 4 7 9 1 19z", WHITE),
  line("M-2-4h4", RED, 2.6),
  dot(0, 5, 2.4, RED),
];

const footballer = (place: number) => [
  blot("M-8 10C-8-3 8-3 8 10z", place === 10 ? GOLD : RED),
  disc(0, -4, 5, place % 3 ? PALE.skin : BROWN),
];

/** A triangle of places, with one in its first row. */
const racked = (
  rows: number,
  draw: (place: number) => Marks,
  across: number,
  down: number,
  top: number,
) =>
  times(rows, (row) =>
    times(row + 1, (seat) =>
      at(50 + (seat - row / 2) * across, top + row * down, draw((row * (row + 1)) / 2 + seat)),
    ),
  ).flat();

export const sport = {
  "match-football": {
    behind: [
      line("M22 14v50M36 14v50M50 14v50M64 14v50M78 14v50M8 27h84M8 40h84M8 53h84", PALE.grey),
      tube("M8 68V13h84v55", WHITE, 3),
      patch("M2 68h96v16q0 10-10 10H12Q2 94 2 84z", PALE.green),
    ],
    parts: [at(50, 62, football, 1.15)],
  },
  "boxing-gloves": {
    behind: line("M27 30L50 5l23 25"),
    parts: pair([
      oval(42, 58, 6.5, 12, RED),
      blot("M14 44C0 62 2 90 23 91c20 0 20-20 15-47z", RED),
      box(13, 29, 27, 16, WHITE),
      line("M12 68q0 12 8 15", WHITE, 3),
    ]),
  },
  "winners-medals": {
    behind: [
      box(2, 80, 32, 16, PALE.grey),
      box(66, 86, 32, 10, PALE.grey),
      box(34, 68, 32, 28, PALE.grey),
    ],
    parts: scattered("17 61,50 48,83 67", medal),
  },
  "doubles-rackets": {
    behind: [box(4, 4, 92, 92, PALE.green, 10), line("M50 6v88M6 50h88", WHITE, 2.4)],
    parts: around(4, (place) => at(0, -4, racket(place), 1), -45),
  },
  "bowling-pins": {
    behind: blot("M34 2h32l32 74v22H2V76z", PALE.wood),
    parts: racked(4, pin, 23, 21.5, 17),
  },
  "football-team": {
    behind: [
      box(3, 3, 94, 94, PALE.green, 8),
      line("M32 96V78h36v18M36 4a14 12 0 0 0 28 0", WHITE, 2.4),
    ],
    parts: scattered(
      "26 17,50 17,74 17,26 40,50 40,74 40,15 63,38 63,62 63,85 63,50 85",
      footballer,
    ),
  },
  "pool-balls": {
    behind: box(2, 4, 96, 92, PALE.green, 10),
    parts: racked(
      5,
      (place) => [disc(0, 0, 7.6, rainbow(place * 3)), dot(-2, -2, 2.4, WHITE)],
      18,
      16,
      18,
    ),
  },
};
