// What every picture is drawn with, on a canvas of 100 by 100. The parts to count are vivid and
// boldly outlined, and all else is pale, so that a child sees at once what the picture is about.
import type { ComponentChildren } from "preact";
import { At, mirrored } from "../../../art/Art";
import { blot, line } from "../../../art/strokes";
import { range } from "../../../range";

export type Marks = ComponentChildren;

export interface Drawing {
  behind?: Marks;
  /** In the order in which they are counted. */
  parts: Marks[];
  before?: Marks;
}

export const INK = "#2a1d52";
export const WHITE = "#fff";
export const RED = "#f0445a";
export const ORANGE = "#ff8a2b";
export const GOLD = "#ffc928";
export const GREEN = "#3fbf55";
export const TEAL = "#19c2b8";
export const BLUE = "#3b8ff0";
export const PURPLE = "#9b5de5";
export const PINK = "#ff6fae";
export const BROWN = "#b06a35";
export const PALE = {
  blue: "#cbe7ff",
  pink: "#ffd9e5",
  green: "#d2f1c0",
  lilac: "#e2d4fa",
  yellow: "#fff0bd",
  grey: "#dcdfea",
  skin: "#ffdcbd",
  wood: "#eccda3",
};

const RAINBOW = [RED, ORANGE, GOLD, GREEN, TEAL, BLUE, PURPLE, PINK];
export const rainbow = (place: number) => RAINBOW[place % RAINBOW.length] ?? RED;

export const patch = (d: string, fill: string) => <path d={d} fill={fill} stroke="none" />;

/** A thick line with an outline, such as a leg. */
export const tube = (d: string, colour: string, width: number) => [
  line(d, undefined, width + 3.6),
  line(d, colour, width),
];

export const disc = (x: number, y: number, radius: number, fill: string) => (
  <circle cx={x} cy={y} r={radius} fill={fill} />
);

export const dot = (x: number, y: number, radius: number, fill = INK) => (
  <circle cx={x} cy={y} r={radius} fill={fill} stroke="none" />
);

export const oval = (x: number, y: number, across: number, down: number, fill: string) => (
  <ellipse cx={x} cy={y} rx={across} ry={down} fill={fill} />
);

export function box(x: number, y: number, width: number, height: number, fill: string, round = 3) {
  return <rect x={x} y={y} width={width} height={height} rx={round} fill={fill} />;
}

/** Moves what was drawn around the origin. */
export const at = (x: number, y: number, marks: Marks, size = 1, turn = 0) => (
  <At {...{ x, y, size, turn }}>{marks}</At>
);

/** The left one, and its mirror image. */
export const pair = (marks: Marks) => [marks, mirrored(marks)];

export const times = (count: number, draw: (place: number) => Marks) =>
  range(0, count - 1).map(draw);

/** Clockwise about the canvas's middle. Each is drawn as if it pointed up from the origin. */
export const around = (count: number, draw: (place: number) => Marks, firstTurn = 0) =>
  times(count, (place) => at(50, 50, draw(place), 1, firstTurn + (place * 360) / count));

/** One at each of the places, which are written "x y,x y". */
export const scattered = (places: string, draw: (place: number) => Marks, size = 1) =>
  places.split(",").map((each, place) => {
    const [x = 0, y = 0] = each.split(" ").map(Number);
    return at(x, y, draw(place), size);
  });

export const eye = (x: number, y: number, radius = 2.6) => [
  dot(x, y, radius),
  dot(x + radius * 0.35, y - radius * 0.35, radius * 0.36, WHITE),
];

export const face = (x: number, y: number, size = 1) =>
  at(
    x,
    y,
    [
      dot(-11, 4, 2.8, "#ff9db5"),
      dot(11, 4, 2.8, "#ff9db5"),
      eye(-6.5, -1),
      eye(6.5, -1),
      line("M-3.5 4.5q3.5 4 7 0", INK, 1.8),
    ],
    size,
  );

/** About the origin, with a radius of 10. */
export const star = (fill: string) =>
  blot("M0-10L3.1-4 9.5-3 4.9 1.7 5.9 8.2 0 5.2-5.9 8.2-4.9 1.7-9.5-3-3.1-4z", fill);
