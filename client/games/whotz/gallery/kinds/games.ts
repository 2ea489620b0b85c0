import { blot, line } from "../../../../art/strokes";
import {
  around,
  at,
  BLUE,
  box,
  disc,
  face,
  GOLD,
  GREEN,
  INK,
  PALE,
  PURPLE,
  pair,
  patch,
  RED,
  rainbow,
  scattered,
  times,
  tube,
  WHITE,
} from "../pen";

const TANGRAM = [
  "M6 6h88L50 50z",
  "M6 6l44 44L6 94z",
  "M94 6v44L72 28z",
  "M72 28l22 22-22 22-22-22z",
  "M50 50l22 22H28z",
  "M28 72h44L50 94H6z",
  "M94 50v44H50z",
];
const MOVES = [line("M-6-6L6 6M6-6L-6 6", WHITE, 4), line("M0-7a7 7 0 1 0 .1 0", WHITE, 3.6), null];

export const games = {
  "spinning-top": {
    behind: [line("M22 88q24 12 52 0M8 46q-4 10 3 18M92 36q5 9 0 18")],
    parts: [
      at(
        50,
        50,
        [
          box(-4, -44, 8, 22, GOLD, 4),
          blot("M-35 0C-30-34 30-34 35 0 26 20 8 24 0 40-8 24-26 20-35 0z", RED),
          blot("M-33-7q33 12 66 0l2 7-5 8q-30 11-60 0l-5-8z", GOLD),
          face(0, -12, 0.9),
        ],
        1,
        10,
      ),
    ],
  },
  "skipping-rope-handles": {
    behind: [
      line("M13 46C0-12 100-12 87 46", PURPLE, 2.4),
      pair([
        tube("M45 74l-3 12-7 5", PALE.skin, 4),
        tube("M42 54L18 60", PALE.skin, 4),
        disc(31, 30, 6, "#d9b08c"),
      ]),
      blot("M42 48h16l9 28H33z", PALE.lilac),
      disc(50, 35, 15, PALE.skin),
      blot("M35 33c0-18 30-18 30 0-8-1-13-4-15-7-2 3-7 6-15 7z", "#d9b08c"),
      face(50, 38, 0.78),
    ],
    parts: pair([box(6.5, 44, 13, 32, RED, 6.5), line("M8 53h10M8 67h10", GOLD, 2.6)]),
  },
  "juggling-balls": {
    behind: [
      pair([tube("M40 88L20 80l-4-12", PALE.blue, 5), disc(15, 65, 5.5, PALE.skin)]),
      blot("M33 98C32 72 68 72 67 98z", PALE.blue),
      disc(50, 62, 16, PALE.skin),
      blot("M34 59c0-19 32-19 32 0-10-2-14-5-16-8-2 3-6 6-16 8z", "#d9b08c"),
      face(50, 65, 0.8),
    ],
    parts: scattered("17 38,50 17,83 38", (place) => [
      disc(0, 0, 13, [RED, GOLD, GREEN][place] ?? RED),
      line("M-7-2q1-5 6-6", WHITE, 2.6),
    ]),
  },
  "jigsaw-pieces": {
    parts: around(4, (place) =>
      blot(
        "M-44-44h42v16c16-10 16 20 0 10v16h-16c10-16-20-16-10 0h-16z",
        [RED, GOLD, GREEN, BLUE][place] ?? RED,
      ),
    ),
  },
  "die-spots": {
    behind: [blot("M8 24L22 6h66q6 0 6 6v62L80 92z", PALE.grey), box(6, 18, 76, 76, WHITE, 12)],
    parts: scattered("27 34,27 56,27 78,61 34,61 56,61 78", () => disc(0, 0, 8, RED)),
  },
  "tangram-pieces": { parts: TANGRAM.map((d, place) => blot(d, rainbow(place * 3))) },
  "noughts-and-crosses-squares": {
    parts: times(9, (place) =>
      at(19 + (place % 3) * 31, 19 + Math.floor(place / 3) * 31, [
        box(-13, -13, 26, 26, place % 2 ? BLUE : RED, 5),
        MOVES[place === 5 || place === 6 ? 2 : place % 2],
      ]),
    ),
  },
  "chessboard-squares": {
    behind: box(2, 2, 96, 96, PALE.wood, 5),
    parts: times(64, (place) => {
      const [file, rank] = [place % 8, Math.floor(place / 8)];
      return patch(
        `M${6 + file * 11} ${6 + rank * 11}h11v11h-11z`,
        (file + rank) % 2 ? INK : WHITE,
      );
    }),
  },
};
