import { blot, line } from "../../../../art/strokes";
import {
  at,
  BLUE,
  box,
  disc,
  dot,
  eye,
  face,
  INK,
  PALE,
  pair,
  patch,
  RED,
  rainbow,
  scattered,
  times,
  tube,
  WHITE,
} from "../pen";

const wheel = () => [disc(0, 0, 10, INK), dot(0, 0, 6.4, RED), dot(0, 0, 2.4, WHITE)];

const tyre = [box(-11, -16, 22, 32, INK, 9), box(-6.5, -11, 13, 22, RED, 5)];

const spoked = (radius: number) => [
  disc(0, 0, radius, RED),
  disc(0, 0, radius - 6.5, WHITE),
  times(4, (place) =>
    at(0, 0, line(`M0 ${7 - radius}V${radius - 7}`, undefined, 1), 1, place * 45),
  ),
  dot(0, 0, 3),
];

const carriage = (place: number) => [
  dot(-7, 10, 3.6),
  dot(7, 10, 3.6),
  box(-13, -12, 26, 21, rainbow(place * 5), 4),
  patch("M-8-7H8v7H-8z", WHITE),
];

const skate = [
  blot("M-36-30h26c0 12 8 14 24 16 16 2 24 6 24 16h-76z", PALE.blue),
  line("M-14-22l6-3M-9-16l5-4M-1-13l3-5"),
  box(-40, 0, 80, 5, WHITE),
];

export const vehicles = {
  "unicycle-wheel": {
    parts: [at(50, 66, spoked(30))],
    before: [
      tube("M50 66V16M50 66l12 9", PALE.blue, 3.5),
      box(56, 73, 15, 5, PALE.grey),
      blot("M32 7q18 6 36 0c4 14-38 16-36 0z", PALE.lilac),
    ],
  },
  "bicycle-wheels": {
    parts: scattered("23 66,77 66", () => spoked(21)),
    before: [
      tube("M23 66l16-26h30L50 66zM50 66L36 31M77 66L66 24h-9", PALE.blue, 2.6),
      box(26, 26, 18, 6, PALE.lilac),
      disc(50, 66, 4, PALE.grey),
    ],
  },
  "tricycle-wheels": {
    parts: [at(16, 76, spoked(14)), at(43, 82, spoked(14)), at(77, 68, spoked(20))],
    before: [
      tube(
        "M16 76l27 6M30 78C32 56 50 44 68 40M36 60l-4-12M77 68L63 20l-12-4M63 20l11-8",
        PALE.blue,
        3.6,
      ),
      blot("M18 36q4 8 26 6c4 12-28 14-26-6z", PALE.lilac),
      box(72, 65, 13, 6, PALE.grey),
    ],
  },
  // From the front, since a car that is seen from the side hides two of them.
  "car-wheels": {
    parts: [...pair(at(14, 43, tyre, 0.85)), ...pair(at(20, 80, tyre))],
    before: [
      blot("M22 50l5-30q2-11 13-11h20q11 0 13 11l5 30z", PALE.blue),
      blot("M30 44l3-20q1-6 7-6h20q6 0 7 6l3 20z", WHITE),
      pair(eye(42, 33, 4.2)),
      blot("M20 72c-2-20 4-26 14-26h32c10 0 16 6 14 26z", PALE.blue),
      pair(disc(31, 59, 6, PALE.yellow)),
      line("M42 60q8 7 16 0", INK, 2.2),
      box(24, 70, 52, 8, PALE.grey, 4),
    ],
  },
  "train-carriages": {
    behind: [
      line("M36 36h50q10 0 10 12v24q0 10-10 10H12", INK, 2.4),
      box(7, 10, 7, 14, PALE.grey, 1),
      box(2, 22, 26, 17, PALE.blue, 7),
      box(21, 12, 15, 27, PALE.blue),
      box(25, 17, 7, 8, WHITE, 1),
      disc(11, 41, 4.5, PALE.grey),
      disc(28, 40, 6, PALE.grey),
      eye(9, 29, 2),
    ],
    parts: scattered("52 31,81 31,79 77,49 77,19 77", carriage),
  },
  "bus-windows": {
    behind: [
      box(3, 10, 94, 74, PALE.pink, 12),
      line("M3 42h94", WHITE, 2.4),
      scattered("24 84,76 84", () => [disc(0, 0, 10, PALE.grey), disc(0, 0, 3.5, WHITE)]),
      face(50, 75, 0.8),
    ],
    parts: scattered("22 26,50 26,78 26,22 57,50 57,78 57", () => [
      box(-11, -10, 22, 20, BLUE, 4),
      line("M-6 1l6-6", WHITE, 2.2),
    ]),
  },
  "roller-skates-wheels": {
    behind: scattered("50 32,50 81", () => at(0, 0, skate, 0.92)),
    parts: scattered("20 42,40 42,60 42,80 42,20 90,40 90,60 90,80 90", wheel, 0.76),
  },
};
