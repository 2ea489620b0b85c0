import { blot, line } from "../../../../art/strokes";
import {
  at,
  box,
  disc,
  dot,
  face,
  GOLD,
  GREEN,
  oval,
  PALE,
  PURPLE,
  RED,
  rainbow,
  scattered,
  times,
  tube,
  WHITE,
} from "../pen";

const sock = () => [
  blot("M-8-38h24V12c0 8-4 12-22 24-14 8-24-8-13-16L-8 10z", RED),
  line("M-6-18h20M-6-5h20", WHITE, 4),
  box(-10, -40, 28, 11, GOLD),
];

const egg = () => blot("M0-14c7 0 11 10 11 17 0 14-22 14-22 0 0-7 4-17 11-17z", "#ffb35c");

const carton = (across: number, down: number, size: number) => ({
  behind: [
    blot("M10 24L16 6h68l6 18z", "#e9f8df"),
    box(2, 22, 96, 74, PALE.green, 9),
    face(50, 14, 0.7),
  ],
  parts: times(across * down, (place) =>
    at(
      5 + (((place % across) + 0.5) * 90) / across,
      25 + ((Math.floor(place / across) + 0.5) * 69) / down,
      egg(),
      size,
    ),
  ),
});

const BALLOONS = "25 17,50 15,75 17,13 46,38 44,62 44,87 46";

export const collective = {
  "pair-of-socks": {
    behind: line("M2 10q48 8 96 0"),
    parts: scattered("28 53,75 53", sock),
    before: scattered("32 12,79 12", () => box(-2.5, -7, 5, 14, PALE.wood, 2)),
  },
  "bunch-of-bananas": {
    parts: [40, 17, -6, -29].map((turn) =>
      at(
        47,
        14,
        [blot("M-2 2C-20 26-22 62 10 78l4-4C-1 52 0 28 3 2z", GOLD), dot(12, 76, 2.8)],
        0.98,
        turn - 2,
      ),
    ),
    before: box(41, 4, 13, 14, PALE.green, 4),
  },
  "peas-in-a-pod": {
    behind: at(
      50,
      50,
      [
        line("M-58 0q-4-8 2-12", undefined, 2.4),
        blot("M-60 0C-44-28 44-28 60 0 44 28-44 28-60 0z", PALE.green),
      ],
      1,
      -42,
    ),
    parts: scattered("20 77,35 63.5,50 50,65 36.5,80 23", () => [
      disc(0, 0, 9.6, GREEN),
      face(0, -0.5, 0.5),
    ]),
  },
  "half-dozen-eggs": carton(3, 2, 1.1),
  "bunch-of-balloons": {
    behind: line(
      "M25 28l25 62M50 26v64M75 28L50 90M13 58l37 32M38 56l12 34M62 56L50 90M87 58L50 90l-4 8m4-8l4 8",
      undefined,
      1,
    ),
    parts: scattered(BALLOONS, (place) => [
      blot("M-3 16l3-4 3 4z", rainbow(place)),
      oval(0, 0, 10.5, 12.5, rainbow(place)),
      line("M-5-3q1-4 4-5", WHITE, 2),
    ]),
  },
  "bunch-of-grapes": {
    behind: [
      tube("M50 26q-2-14-10-20", PALE.wood, 3),
      blot("M50 17C54 0 76 0 84 8c-6 14-24 16-34 9z", PALE.green),
    ],
    parts: scattered("28 31,50 31,72 31,28 52,50 52,72 52,39 70,61 70,50 87", () => [
      disc(0, 0, 9.8, PURPLE),
      dot(-3, -3, 2.4, PALE.lilac),
    ]),
  },
  "box-of-crayons": {
    behind: box(6, 30, 88, 50, PALE.wood),
    parts: scattered("18 3,34 3,50 3,66 3,82 3,18 38,34 38,50 38,66 38,82 38", (place) => [
      blot("M-6 13L0 0l6 13v19H-6z", rainbow(place * 3)),
      line("M-5 14H5", WHITE, 1.6),
    ]),
    before: [box(5, 68, 90, 29, PALE.yellow, 5), face(50, 81, 1.1)],
  },
  "dozen-eggs": carton(4, 3, 0.76),
};
