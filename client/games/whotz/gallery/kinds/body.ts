import { mirrored } from "../../../../art/Art";
import { blot, line } from "../../../../art/strokes";
import {
  at,
  BLUE,
  box,
  disc,
  dot,
  eye,
  face,
  GREEN,
  INK,
  type Marks,
  ORANGE,
  oval,
  PALE,
  PURPLE,
  pair,
  RED,
  tube,
  WHITE,
} from "../pen";

const head = (skin: string, hair: string) => [
  pair(disc(12, 56, 7, skin)),
  disc(50, 55, 39, skin),
  blot(
    "M12 46C10 16 34 6 52 8c22 0 38 14 36 38-8-4-14-11-16-19-12 8-32 9-46 3-2 7-7 13-14 16z",
    hair,
  ),
  pair(dot(24, 69, 5.5, "#ffb3c1")),
  line("M39 77q11 10 22 0", INK, 2.4),
];

const paint = (place: number) => [RED, ORANGE, GREEN, BLUE, PURPLE][place] ?? RED;

const FINGERS = ["M34 76L11 57", "M36 54L27 17", "M50 52V9", "M63 54l9-37", "M70 62l19-26"];
const fingers = FINGERS.map((d, place) => tube(d, paint(place), 11));
const palm = [
  blot("M27 52q25-11 50 4c2 16-3 26-11 31v10H37V87c-10-6-13-20-10-35z", PALE.skin),
  face(52, 68),
];

const toes = [
  oval(27, 21, 11, 14, paint(0)),
  oval(48, 16, 7.5, 10, paint(1)),
  oval(64, 20, 7, 9, paint(2)),
  oval(77, 29, 6, 8, paint(3)),
  oval(86, 42, 5.5, 7, paint(4)),
];
const sole = [
  blot(
    "M24 46c2-16 44-18 53 4 5 14-9 22-11 34-3 18-32 17-30-1 2-10 3-13-3-19-6-5-10-10-9-18z",
    PALE.skin,
  ),
  face(51, 52),
];

/** A right hand or foot, and a left one beside it, counted from left to right. */
function both(parts: Marks[], rest: Marks, y: number, size: number) {
  const right = (marks: Marks) => at(99 - size * 94, y, marks, size);
  return {
    parts: [...parts.map((part) => mirrored(right(part))).reverse(), ...parts.map(right)],
    before: pair(right(rest)),
  };
}

const [hands, feet] = [both(fingers, palm, 0, 0.5), both(toes, sole, 50, 0.5)];
const raised = both(fingers, palm, 12, 0.53);

export const body = {
  "face-nose": {
    behind: [head(PALE.skin, "#d9b08c"), pair(line("M25 48q6-7 12 0", INK, 2.4))],
    parts: [[oval(50, 59, 13, 12, RED), line("M43 56q2-4 6-4", WHITE, 2.6)]],
  },
  "face-eyes": {
    behind: [head("#d39c6f", "#6b5670"), line("M47 67q3 3 6 0")],
    parts: pair([oval(33, 51, 13, 14, WHITE), dot(35, 52, 9.5, BLUE), eye(35, 52, 5.5)]),
  },
  "arms-and-legs": {
    parts: [
      ...pair([disc(10, 27, 6, PALE.skin), tube("M38 46L16 32", RED, 10)]),
      ...pair([oval(22, 91, 10, 5.5, RED), tube("M44 66L28 85", RED, 11)]),
    ],
    before: [
      box(35, 37, 30, 34, PALE.blue, 9),
      disc(50, 22, 17, PALE.skin),
      blot("M33 20C32 0 68 0 67 20c-6-1-10-4-12-8-5 5-14 7-22 8z", "#d9b08c"),
      face(50, 26, 0.85),
    ],
  },
  "hand-fingers": { parts: fingers, before: palm },
  "foot-toes": { parts: toes, before: sole },
  "both-hands-fingers": {
    parts: raised.parts,
    before: [raised.before, pair(box(12, 61, 22, 24, PALE.blue, 5))],
  },
  "fingers-and-toes": {
    parts: [...hands.parts, ...feet.parts],
    before: [hands.before, feet.before],
  },
};
