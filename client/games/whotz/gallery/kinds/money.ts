import { blot, line } from "../../../../art/strokes";
import {
  at,
  box,
  disc,
  dot,
  eye,
  face,
  GOLD,
  INK,
  ORANGE,
  oval,
  PALE,
  pair,
  scattered,
  star,
} from "../pen";

const coin = () => [disc(0, 0, 14, GOLD), dot(0, 0, 10, "#ffe483"), at(0, 0.5, star(ORANGE), 0.62)];

export const money = {
  "piggy-bank-coin": {
    behind: [
      box(27, 82, 12, 14, PALE.pink),
      box(60, 82, 12, 14, PALE.pink),
      line("M85 62q11 0 8-8-5-2-3 4"),
      blot("M24 52l-2-15 17 8z", PALE.pink),
      oval(51, 66, 35, 24, PALE.pink),
      box(8, 59, 13, 16, "#ffc2d4", 6),
      eye(30, 61),
      line("M27 74q5 4 9-1"),
      line("M45 49h18", INK, 3.4),
    ],
    parts: [at(54, 22, coin(), 1.35)],
  },
  "purse-coins": {
    behind: [
      blot("M24 58h52c16 22 12 38-6 38H30c-18 0-22-16-6-38z", PALE.lilac),
      pair(disc(46, 51, 4, PALE.grey)),
      box(21, 54, 58, 7, PALE.grey),
      face(50, 77, 1.2),
    ],
    parts: scattered("18 33,50 19,82 33", coin, 1.08),
  },
  "treasure-coins": {
    behind: [
      blot("M12 64V34q0-16 16-16h44q16 0 16 16v30z", "#f5e3c8"),
      box(10, 62, 80, 33, PALE.wood, 4),
      pair(box(19, 62, 8, 33, PALE.grey, 0)),
      box(43, 66, 14, 16, PALE.yellow),
      line("M50 72v5", INK, 3),
    ],
    parts: scattered("35 20,65 20,20 47,50 47,80 47", coin, 0.95),
  },
};
