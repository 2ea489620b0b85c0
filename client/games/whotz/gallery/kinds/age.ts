import { blot, line } from "../../../../art/strokes";
import { at, box, face, GOLD, oval, PALE, rainbow, scattered, WHITE } from "../pen";

const candle = (place: number) => [
  box(-3.5, -22, 7, 22, rainbow(place * 5), 2),
  blot("M0-37c6 6 6 13 0 13s-6-7 0-13z", GOLD),
];

const cake = (sponge: string, icing: string) => [
  oval(50, 90, 47, 6, WHITE),
  box(9, 50, 82, 40, sponge, 7),
  blot("M9 57q0-7 7-7h68q7 0 7 7v4q-7 9-14 0-7 9-14 0-6 9-13 0-7 9-13 0-7 9-14 0-7 9-14 0z", icing),
  face(50, 76),
];

export const age = {
  "cupcake-candle": {
    behind: [
      blot("M25 68h50l-7 28H32z", PALE.blue),
      blot("M24 70c-8-6-2-18 8-17 2-13 34-13 36 0 10-1 16 11 8 17z", PALE.pink),
      face(50, 81),
    ],
    parts: [at(50, 52, candle(0), 1.3)],
  },
  "round-cake-candles": {
    behind: cake(PALE.yellow, PALE.pink),
    parts: scattered("23 54,41 54,59 54,77 54", candle, 1.2),
  },
  "chocolate-cake-candles": {
    behind: cake("#d9b08c", WHITE),
    parts: scattered("16 54,28 54,40 54,60 54,72 54,84 54", candle, 1.05),
  },
  "tall-cake-candles": {
    behind: [
      box(2, 72, 96, 24, PALE.lilac, 6),
      box(24, 38, 52, 34, PALE.pink, 6),
      line("M8 84q7 7 14 0t14 0 14 0 14 0 14 0 14 0", WHITE, 3),
      face(50, 56),
    ],
    parts: scattered("7 75,17 75,29 41,39.5 41,50 41,60.5 41,71 41,83 75,93 75", candle, 0.85),
  },
};
