import { blot, line } from "../../../../art/strokes";
import {
  around,
  at,
  BLUE,
  box,
  disc,
  dot,
  face,
  GOLD,
  ORANGE,
  PALE,
  pair,
  patch,
  RED,
  rainbow,
  scattered,
  tube,
  WHITE,
} from "../pen";

const alarmClock = [
  pair([
    at(22, 15, blot("M-14 4a14 13 0 0 1 28 0z", PALE.yellow), 1, -38),
    tube("M28 86l-6 9", PALE.blue, 3),
  ]),
  disc(50, 53, 40, PALE.blue),
  disc(50, 53, 34, WHITE),
];

const dial = [
  disc(50, 50, 47, PALE.blue),
  disc(50, 50, 43, WHITE),
  line("M50 28v22l13 8", undefined, 2.6),
];

export const time = {
  "daytime-sun": {
    behind: box(3, 3, 94, 94, PALE.blue, 14),
    parts: [[disc(50, 44, 31, ORANGE), dot(50, 44, 25, GOLD), face(50, 43, 1.4)]],
    before: [
      blot("M3 82q22-16 47-2 24-12 47 0v3q0 14-14 14H17Q3 97 3 83z", PALE.green),
      blot("M66 72c-8 0-8-11 0-11 2-10 16-10 18-1 10-1 11 12 2 12z", WHITE),
    ],
  },
  "clock-hands": {
    behind: [
      alarmClock,
      at(
        0,
        3,
        around(12, () => line("M0-31v2")),
      ),
    ],
    parts: [
      at(50, 53, blot("M-3 0v-19h-5l8-13 8 13H3V0z", RED)),
      at(50, 53, blot("M-3.5 0v-13h-5L0-26l8.5 13h-5V0z", BLUE), 1, 120),
    ],
    before: disc(50, 53, 5, PALE.yellow),
  },
  "week-days": {
    behind: [
      box(2, 14, 96, 78, WHITE, 8),
      blot("M2 34V22q0-8 8-8h80q8 0 8 8v12z", PALE.pink),
      pair(tube("M26 8v12", PALE.grey, 3)),
      face(50, 23, 0.8),
    ],
    parts: scattered("14 50,32 50,50 50,68 50,86 50,14 76,32 76", (place) => [
      box(-7.5, -10, 15, 20, rainbow(place)),
      dot(0, 0, 3.6, PALE.yellow),
    ]),
  },
  "clock-hours": {
    behind: dial,
    parts: around(12, (place) => disc(0, -34, 6, place % 3 === 2 ? RED : ORANGE), 30),
  },
  "hour-minutes": {
    behind: [
      dial,
      patch("M50 20a30 30 0 1 1-9 1.4L50 50z", PALE.yellow),
      line("M50 22v28", undefined, 2.6),
      face(50, 60),
    ],
    parts: around(60, (place) => line(place % 5 === 4 ? "M0-41v10" : "M0-41v5", RED, 2.2), 6),
  },
};
