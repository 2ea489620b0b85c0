import { blot, line } from "../../../../art/strokes";
import {
  at,
  BLUE,
  box,
  disc,
  dot,
  face,
  GOLD,
  ORANGE,
  oval,
  PALE,
  pair,
  RED,
  TEAL,
  times,
  tube,
  WHITE,
} from "../pen";

export const measures = {
  "scales-pans": {
    behind: [
      pair(line("M21 24L6 60M21 24l15 36")),
      box(46, 16, 8, 72, PALE.grey),
      blot("M28 95c0-16 44-16 44 0z", PALE.grey),
      tube("M20 23h60", PALE.grey, 4),
      disc(50, 20, 12, PALE.yellow),
      face(50, 19, 0.7),
    ],
    parts: pair([blot("M3 58h37c0 26-37 26-37 0z", ORANGE), line("M10 64q2 6 7 7", WHITE, 2.4)]),
  },
  "measuring-spoons": {
    parts: [-32, 3, 34].map((turn, place) => {
      const [colour, bowl] = [[RED, GOLD, TEAL][place] ?? RED, 14 - place * 2];
      return at(
        53,
        88,
        [
          box(-3.5, -52, 7, 54, colour),
          oval(0, -62, bowl, bowl * 1.3, colour),
          line("M-5-62q0-6 4-8", WHITE, 2.4),
        ],
        1,
        turn,
      );
    }),
    before: line("M53 84a6 6 0 1 0 .1 0", PALE.grey, 3),
  },
  "abacus-beads": {
    behind: [
      box(2, 2, 96, 96, PALE.wood, 6),
      box(7, 6, 86, 88, WHITE, 2),
      times(10, (row) => line(`M7 ${11.3 + row * 8.6}h86`, undefined, 0.8)),
    ],
    parts: times(100, (place) => {
      const [bead, row] = [place % 10, Math.floor(place / 10)];
      return dot(
        12 + bead * 7.8 + (bead < 5 ? 0 : 6),
        11.3 + row * 8.6,
        3.8,
        bead < 5 === row < 5 ? RED : BLUE,
      );
    }),
  },
};
