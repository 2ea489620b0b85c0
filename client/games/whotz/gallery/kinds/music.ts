import { blot, line } from "../../../../art/strokes";
import {
  at,
  box,
  disc,
  face,
  GOLD,
  ORANGE,
  oval,
  PALE,
  PURPLE,
  pair,
  RED,
  rainbow,
  scattered,
  times,
  tube,
  WHITE,
} from "../pen";

/** They fan out towards the bridge, where there is room to count them. */
const strings = (count: number, spread: number) =>
  times(count, (place) => {
    const aside = place - (count - 1) / 2;
    const [top, bottom] = [50 + aside * 3.8, 50 + aside * spread];
    const colour = place % 2 ? "#1f5fd0" : "#d62f4b";
    return [line(`M${top} 10V40L${bottom} 84`, colour, 2.4), disc(bottom, 85, 3.6, colour)];
  });

const note = [line("M4 0v-16q3 5 8 6"), oval(0, 0, 4, 3, PALE.lilac)];

export const music = {
  "singer-microphone": {
    behind: [at(14, 36, note, 1.2), at(80, 76, note, 1.2), line("M34 86q-6 12-24 6")],
    parts: [
      at(
        58,
        30,
        [
          blot("M-11 14h22L6 60H-6z", RED),
          disc(0, 0, 22, PURPLE),
          line("M-14-8h28M-16 2h32M-7-16v26M7-16v26", PALE.lilac, 1.6),
          box(-17, 13, 34, 8, GOLD),
        ],
        1,
        24,
      ),
    ],
  },
  "drum-sticks": {
    behind: [
      blot("M14 56v28c0 16 72 16 72 0V56z", PALE.blue),
      line("M14 62l12 28 12-22 12 26 12-26 12 22 12-28", WHITE, 2.6),
      oval(50, 56, 36, 12, WHITE),
    ],
    parts: pair([tube("M9 9l27 32", ORANGE, 5.5), disc(38, 44, 8, RED)]),
  },
  "trumpet-valves": {
    behind: [
      tube("M28 62c-16 0-16 20 0 20h32c14 0 14-20 0-20", PALE.yellow, 5),
      blot("M8 57h58c14 0 20-8 28-18v44c-8-10-14-18-28-18H8z", PALE.yellow),
      oval(93, 61, 4.5, 22, "#ffe49a"),
      box(2, 54, 7, 14, PALE.grey),
    ],
    parts: scattered("24 0,43 0,62 0", () => [
      box(-2.5, 28, 5, 16, RED, 1),
      box(-5.5, 42, 11, 30, RED),
      box(-7.5, 22, 15, 8, RED, 4),
    ]),
  },
  "violin-strings": {
    behind: [
      blot(
        "M50 30c26-4 32 12 24 22-7 4-7 10 2 13 14 16 0 33-26 33S10 81 24 65c9-3 9-9 2-13-8-10-2-26 24-22z",
        PALE.wood,
      ),
      pair([line("M30 66q-6 5-2 8t-3 8", undefined, 2), line("M40 12h-6M40 19h-6", undefined, 3)]),
      box(40, 6, 20, 40, WHITE, 4),
      disc(50, 6, 5, PALE.wood),
      tube("M94 12L88 94", WHITE, 1.5),
    ],
    parts: strings(4, 10),
  },
  "tambourine-jingles": {
    behind: [
      blot("M6 42v18c0 40 88 40 88 0V42z", PALE.pink),
      oval(50, 40, 44, 28, PALE.yellow),
      face(50, 39, 1.4),
    ],
    parts: scattered("11 62,29 75,50 79,71 75,89 62", () => [
      disc(0, 0, 9.2, GOLD),
      disc(0, 0, 2.6, ORANGE),
    ]),
  },
  "guitar-strings": {
    behind: [
      blot("M50 32c34-6 38 14 30 26 24 18 12 40-30 40S-4 76 20 58c-8-12-4-32 30-26z", PALE.yellow),
      box(37, 16, 26, 30, WHITE, 2),
      box(34, 2, 32, 19, PALE.wood, 5),
      pair(line("M33 6h-4M33 12h-4M33 18h-4", undefined, 3)),
      disc(50, 61, 12, PALE.wood),
    ],
    parts: strings(6, 9),
  },
  "xylophone-bars": {
    behind: [
      tube("M4 24l92 12M4 68l92-12", PALE.wood, 3),
      tube("M40 92l40-8", PALE.wood, 2.5),
      disc(84, 83, 6, PALE.pink),
    ],
    parts: times(8, (place) =>
      box(3.5 + place * 11.9, 10 + place * 2.6, 9.6, 72 - place * 5.2, rainbow(place), 4),
    ),
  },
};
