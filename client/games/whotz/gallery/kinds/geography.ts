import { blot, line } from "../../../../art/strokes";
import {
  around,
  at,
  BLUE,
  BROWN,
  box,
  disc,
  dot,
  eye,
  face,
  GOLD,
  GREEN,
  INK,
  ORANGE,
  PALE,
  PURPLE,
  patch,
  RED,
  scattered,
  star,
  TEAL,
  WHITE,
} from "../pen";

const earth = [
  disc(0, 0, 36, PALE.blue),
  patch(
    "M-28-16c6-12 18-14 22-8s-8 10-6 16 12 6 10 16-10 16-14 8 0-12-6-16-9-8-6-16zM10-26c10 0 20 10 22 20-6 4-2 22-12 26-8 0-4-14-10-20s4-10 0-16-4-10 0-10z",
    "#a8e08f",
  ),
];

const pyramid = [blot("M-24 0L0-38 24 0z", GOLD), blot("M0-38L24 0H9z", ORANGE)];
const NIGHT = "#8f9be0";

const PLANETS = [
  disc(0, 0, 6, BROWN),
  disc(0, 0, 8, GOLD),
  [disc(0, 0, 8.5, BLUE), dot(-2, -1, 4, GREEN)],
  disc(0, 0, 7, RED),
  [disc(0, 0, 11.5, ORANGE), line("M-9-3H9M-8 4H8", PALE.yellow)],
  [disc(0, 0, 8.5, GOLD), line("M-12 4L12-4", PURPLE, 3)],
  disc(0, 0, 8.5, TEAL),
  disc(0, 0, 8.5, BLUE),
];

export const geography = {
  "earth-moon": {
    behind: [
      box(3, 3, 94, 94, NIGHT, 14),
      at(24, 76, earth, 0.46),
      scattered("16 18,84 84,14 44", () => dot(0, 0, 1.6, WHITE)),
    ],
    parts: [
      [
        blot("M58 9a33 33 0 1 1-30 47C52 62 70 34 58 9z", GOLD),
        eye(72, 42),
        line("M63 55q7 4 12-3", INK, 2),
        dot(81, 48, 3, ORANGE),
      ],
    ],
  },
  "earth-poles": {
    behind: [at(50, 50, earth, 0.92), face(50, 50)],
    parts: [0, 180].map((turn) =>
      at(
        50,
        50,
        [
          blot("M-23-24q23-19 46 0-6 7-12 2-5 6-11 1-6 5-11-1-6 5-12-2z", WHITE),
          box(-3, -46, 6, 18, RED),
          blot("M3-48l18 6-18 6z", RED),
        ],
        1,
        turn,
      ),
    ),
  },
  "giza-pyramids": {
    behind: [
      box(3, 3, 94, 94, PALE.blue, 14),
      blot("M3 48q47-8 94 0v35q0 14-14 14H17Q3 97 3 83z", PALE.yellow),
    ],
    parts: [at(27, 53, pyramid, 0.85), at(75, 53, pyramid, 0.75), at(52, 92, pyramid, 0.92)],
  },
  "compass-points": {
    behind: [disc(50, 50, 42, PALE.yellow), disc(50, 50, 34, WHITE)],
    parts: around(4, (place) => [
      blot("M0-48L11-11 0 0-11-11z", place ? BLUE : RED),
      line("M0-34v22", WHITE, 1.6),
    ]),
    before: disc(50, 50, 6, PALE.yellow),
  },
  "plough-stars": {
    behind: [
      box(2, 3, 96, 94, NIGHT, 14),
      line("M14 20l22 2 12 18 8 19 29-7-1 28-26 3-2-24", WHITE),
    ],
    parts: scattered("14 20,36 22,48 40,56 59,58 83,84 80,85 52", () => star(GOLD), 1.05),
  },
  "sun-planets": {
    behind: [
      line("M50 14a36 36 0 1 0 .1 0", PALE.lilac, 2.4),
      dot(50, 50, 17, PALE.yellow),
      face(50, 49),
    ],
    parts: around(8, (place) => at(0, -36, PLANETS[place])),
  },
};
