import { chimes, repeated, type Stroke } from "./synth";

const cork: Stroke[] = [
  ["noise", 0, 0.02, 1800],
  ["sine", 0.01, 0.07, 260, 900, 1.8],
];
const bubble = repeated(4, 0.07, 1.19, ["sine", 0, 0.06, 280, 620]);

export const SOUNDS = {
  tap: [["noise", 0, 0.02, 1100, 700, 0.8]],
  card: [
    ["noise", 0, 0.07, 1400, 4200, 0.6],
    ["triangle", 0.05, 0.05, 330, 220],
  ],
  call: chimes([587, 784]),
  brew: [...bubble, ...chimes([523, 659, 784, 1047], 0.08, 0.25)],
  // A puzzled "hm?", which rises: never a buzzer.
  miss: [
    ["triangle", 0, 0.12, 330, 300, 0.8],
    ["triangle", 0.16, 0.2, 310, 440, 0.8],
  ],
  fanfare: [
    ...repeated(3, 0.11, 1, ["triangle", 0, 0.09, 392]),
    ...[262, 330, 523].map((note): Stroke => ["triangle", 0.36, 0.7, note, note, 0.6]),
    ...chimes([784, 1047, 1319, 1568], 0.09, 0.45),
  ],
  cork,
  bubble,
  plop: [
    ["sine", 0, 0.05, 500, 160, 1.4],
    ["sine", 0.06, 0.1, 240, 800, 1.2],
  ],
  gulp: [...cork, ...repeated(3, 0.17, 0.92, ["sine", 0.2, 0.1, 340, 140, 1.8])],
  crunch: repeated(4, 0.045, 0.8, ["noise", 0, 0.03, 3200, 1500, 1.4]),
  rustle: repeated(4, 0.08, 1.1, ["noise", 0, 0.08, 2400, 3600, 0.5]),
  jar: [
    ["sine", 0, 0.25, 1760, 1760, 0.6],
    ["sine", 0, 0.12, 2790, 2790, 0.4],
    ["triangle", 0, 0.04, 300],
  ],
  chirp: repeated(2, 0.08, 1.12, ["sine", 0, 0.05, 1500, 2300, 0.6]),
  bell: [...chimes([1319, 1047], 0.16), ["sine", 0.16, 0.8, 2094, 2094, 0.2]],
  frost: [
    ["noise", 0, 0.35, 7000, 3000, 0.5],
    ...repeated(4, 0.06, 0.84, ["sine", 0, 0.1, 2640, 2640, 0.4]),
  ],
  whoosh: [["noise", 0, 0.35, 300, 2400]],
  sparkle: chimes([1319, 1568, 2093, 2637], 0.05),
  giggle: repeated(4, 0.085, 0.94, ["triangle", 0, 0.06, 620, 780]),
} satisfies Record<string, Stroke[]>;

export type Tune = keyof typeof SOUNDS;
