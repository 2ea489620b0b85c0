import { mirrored } from "../../../../art/Art";
import { blot, line } from "../../../../art/strokes";
import {
  around,
  at,
  BLUE,
  box,
  disc,
  dot,
  eye,
  face,
  INK,
  type Marks,
  ORANGE,
  oval,
  PALE,
  PINK,
  PURPLE,
  pair,
  patch,
  RED,
  scattered,
  tube,
  WHITE,
} from "../pen";

const SPIDER_LEGS = [
  "M40 44L27 16 15 11",
  "M36 50L17 33 6 37",
  "M36 58L16 56 6 68",
  "M40 66L24 75 21 91",
];
const OCTOPUS_ARMS = [
  "M34 38Q12 44 8 27",
  "M34 48Q22 64 7 58",
  "M39 52Q34 80 15 82",
  "M45 54Q47 82 36 92",
];
const INSECT_LEGS = ["M44 47L24 40 15 26", "M44 52L22 56 8 54", "M44 57L25 72 19 90"];

/** Down the left side, and then down the right. */
const bothSides = (left: Marks[]) => [...left, ...left.map((each) => mirrored(each))];

export const animals = {
  "elephant-trunk": {
    behind: [
      pair([oval(19, 38, 17, 25, PALE.grey), patch("M20 22c-14 2-14 30 0 32z", PALE.pink)]),
      oval(50, 38, 27, 30, PALE.grey),
      pair([eye(38, 33, 3.6), dot(31, 45, 4, "#ffb3c1")]),
    ],
    parts: [
      [
        blot(
          "M41 44q9-7 18 0c1 14-2 34 10 35 7 0 9-6 9-12l13 1c1 16-8 27-23 26-27-2-27-30-27-50z",
          BLUE,
        ),
        line("M46 54h8M46 62h8M48 70l7-1", WHITE, 1.8),
      ],
    ],
  },
  "rabbit-ears": {
    parts: pair(
      at(
        35,
        30,
        [oval(0, 0, 11, 27, PINK), patch("M0-18c7 8 7 28 0 36-7-8-7-28 0-36z", PALE.pink)],
        1,
        -12,
      ),
    ),
    before: [
      oval(50, 72, 30, 24, WHITE),
      pair([eye(38, 67, 3.2), dot(30, 77, 4, "#ffb3c1"), line("M24 75L11 72M24 80l-12 3")]),
      box(46, 81, 8, 8, WHITE, 1.5),
      line("M42 79q4 5 8-2 4 7 8 2", INK, 1.8),
      dot(50, 75, 2.8, PINK),
    ],
  },
  "triceratops-horns": {
    behind: [
      blot(
        "M22 72C6 70 2 56 9 48c-5-12 4-22 12-22 2-12 14-15 20-12q9-7 18 0c6-3 18 0 20 12 8 0 17 10 12 22 7 8 3 22-13 24z",
        "#e9f8df",
      ),
      blot("M25 54c0-28 50-28 50 0 8 22-4 42-25 42S17 76 25 54z", PALE.green),
      pair([eye(33, 59, 3.6), dot(29, 72, 4, "#ffb3c1")]),
      line("M38 84q12 9 24 0", INK, 2.2),
    ],
    parts: [
      blot("M27 47C17 36 14 20 17 5c8 14 18 24 26 34q-4 9-16 8z", ORANGE),
      blot("M41 76q2-16 9-26 7 10 9 26-9 5-18 0z", ORANGE),
      mirrored(blot("M27 47C17 36 14 20 17 5c8 14 18 24 26 34q-4 9-16 8z", ORANGE)),
    ],
  },
  "dog-legs": {
    parts: ["M32 58L22 86h-5", "M42 60l1 28h-4", "M65 60l-1 28h-4", "M77 56l9 30h-4"].map((d) =>
      tube(d, ORANGE, 9),
    ),
    before: [
      tube("M80 44q12-4 11-18", PALE.yellow, 5),
      box(24, 38, 62, 27, PALE.yellow, 13),
      patch("M54 39h18c2 14-20 16-18 0z", PALE.wood),
      disc(29, 29, 20, PALE.yellow),
      at(10, 29, oval(0, 0, 6.5, 15, PALE.wood), 1, 12),
      at(48, 29, oval(0, 0, 6.5, 15, PALE.wood), 1, -12),
      eye(22, 25),
      eye(36, 25),
      blot("M26 40v4a3 3 0 0 0 6 0v-4z", "#ff9db5"),
      line("M22 38q4 5 7-2 3 7 7 2", INK, 1.8),
      oval(29, 33, 4, 2.8, INK),
    ],
  },
  "butterfly-wings": {
    parts: [
      ...pair([
        blot("M47 48C40 22 14 6 6 20c-8 18 6 34 41 30z", ORANGE),
        dot(21, 32, 7, PALE.yellow),
      ]),
      ...pair([
        blot("M47 57C24 52 8 64 14 82c8 18 30 2 33-25z", PURPLE),
        dot(27, 73, 6, PALE.lilac),
      ]),
    ],
    before: [
      pair(line("M47 26q-2-12-9-15")),
      oval(50, 58, 6, 23, PALE.green),
      disc(50, 33, 10, PALE.green),
      face(50, 33, 0.55),
    ],
  },
  "starfish-arms": {
    parts: around(5, () => [
      blot("M-12-14C-10-28-7-46 0-46s10 18 12 32z", RED),
      dot(0, -35, 2, PALE.yellow),
      dot(0, -26, 2.6, PALE.yellow),
    ]),
    before: [disc(50, 50, 19, PALE.pink), face(50, 49, 1.1)],
  },
  "ant-legs": {
    parts: bothSides(INSECT_LEGS.map((d) => tube(d, RED, 4.6))),
    before: [
      pair(line("M45 14Q43 4 36 4", undefined, 2)),
      oval(50, 78, 15, 19, PALE.wood),
      oval(50, 51, 10, 12, PALE.wood),
      oval(50, 26, 16, 14, PALE.wood),
      line("M37 74q13 6 26 0M38 84q12 6 24 0"),
      face(50, 25, 0.9),
    ],
  },
  "ladybird-spots": {
    behind: [
      pair(line("M43 12Q40 3 33 4", undefined, 2)),
      disc(50, 25, 17, "#8d84ad"),
      pair([dot(43, 17, 4.5, WHITE), dot(43.5, 17, 2.2)]),
      oval(50, 61, 42, 36, "#ff8f94"),
      line("M50 26v71"),
    ],
    parts: scattered("50 38,26 48,20 69,38 80,74 48,80 69,62 80", () => disc(0, 0, 7.2, INK)),
  },
  "spider-legs": {
    behind: line("M50 2v34"),
    parts: bothSides(SPIDER_LEGS.map((d) => tube(d, PURPLE, 4.6))),
    before: [oval(50, 55, 20, 22, PALE.lilac), face(50, 55, 1.15)],
  },
  "octopus-arms": {
    parts: bothSides(OCTOPUS_ARMS.map((d) => tube(d, PINK, 6))),
    before: [
      blot("M28 36C24-4 76-4 72 36c-1 14-9 22-22 22s-21-8-22-22z", PALE.pink),
      face(50, 36, 1.2),
    ],
  },
};
