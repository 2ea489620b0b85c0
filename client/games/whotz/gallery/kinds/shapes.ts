import { blot, line } from "../../../../art/strokes";
import {
  around,
  BLUE,
  disc,
  face,
  GOLD,
  GREEN,
  PALE,
  PINK,
  patch,
  RED,
  scattered,
  tube,
  WHITE,
} from "../pen";

const sides = (...edges: string[]) =>
  edges.map((d, place) => tube(d, [RED, BLUE, GOLD, GREEN][place] ?? RED, 6.5));

export const shapes = {
  "triangle-sides": {
    behind: [patch("M50 8l44 78H6z", PALE.yellow), face(50, 60, 1.2)],
    parts: sides("M9 76L44 14", "M56 14l35 62", "M15 87h70"),
  },
  "clover-leaves": {
    behind: tube("M50 50q-2 30 8 45", PALE.green, 4),
    parts: around(3, () => [
      blot("M0-3C-30-20-22-54 0-39 22-54 30-20 0-3z", GREEN),
      line("M0-14v-15", PALE.green),
    ]),
    before: [disc(50, 50, 10, PALE.green), face(50, 49, 0.55)],
  },
  "square-sides": {
    behind: [patch("M11 11h78v78H11z", PALE.lilac), face(50, 50, 1.5)],
    parts: sides("M19 10h62", "M90 19v62", "M19 90h62", "M10 19v62"),
  },
  "star-points": {
    parts: around(5, () => blot("M-13-18L0-48l13 30z", GOLD)),
    before: [blot("M37 32h26l8 25-21 15-21-15z", PALE.yellow), face(50, 49, 1.2)],
  },
  "blossom-petals": {
    parts: around(5, () => [
      blot("M0-8C-26-24-16-47 0-47S26-24 0-8z", PINK),
      line("M0-22v-10", PALE.pink),
    ]),
    before: [disc(50, 50, 16, PALE.yellow), face(50, 49, 0.95)],
  },
  "snowflake-arms": {
    parts: around(6, () => tube("M0-10v-34M-8-38l8 8 8-8", "#4db5ff", 4)),
    before: [disc(50, 50, 15, WHITE), face(50, 49, 0.9)],
  },
  "cube-corners": {
    behind: [
      blot("M12 34l24-22h52v54L64 88H12z", PALE.blue),
      line("M36 12v54h52M36 66L12 88", WHITE, 2.4),
      line("M12 34h52v54M64 34l24-22", undefined, 2.4),
    ],
    parts: scattered("36 12,88 12,12 34,64 34,36 66,88 66,12 88,64 88", () => disc(0, 0, 7.5, RED)),
  },
};
