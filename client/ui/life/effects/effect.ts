// What a potion does, as data. Shapes are on a figure's canvas of 100 by 130, whose mouth is
// near (50, 72).
import type { VNode } from "preact";
import type { Mood } from "../../../art/creatures/Figure";
import type { Creature } from "../../../protocol";
import type { Stroke } from "../../sound/synth";

export interface Effect {
  /** What floats in the bottle: a path with a radius of 10. */
  sign: string;
  mood?: Mood;
  /** The poses that the drinker goes through. A still page shows the first. */
  poses: (string | { transform?: string; opacity: number })[];
  behind?: VNode;
  over?: VNode;
  becomes?: Creature;
  twin?: boolean;
  gilded?: boolean;
  /** Copies of the sign, or of another shape, that fly. */
  spray?: { way: "burst" | "up" | "down" | "blow"; colours: string[]; shape?: string };
  sound: Stroke[];
}

export const DOT = "M0-7a7 7 0 1 0 .1 0z";
export const DROP = "M0-10C10 2 7 10 0 10S-10 2 0-10z";
export const STAR = "M0-10L3-3.3 10-3 4.7 2 6.2 9 0 5.3-6.2 9-4.7 2-10-3-3-3.3z";
export const FLAKE = "M-1-10h2v8l7-4 1 2-7 4 7 4-1 2-7-4v8h-2V2l-7 4-1-2 7-4-7-4 1-2 7 4z";
export const PUFF = "M-5 7a5 5 0 0 1-2-9 6 6 0 0 1 11-4 5 5 0 0 1 3 9 6 6 0 0 1-12 4z";
export const RAINBOW = [
  "#ff5d6c",
  "var(--orange)",
  "#ffe14d",
  "var(--green)",
  "#58b7ff",
  "var(--purple)",
];

export const twice = <T>(...poses: T[]): T[] => [...poses, ...poses];
export const slide = (from: number, to: number, lasts = 0.7, at = 0): Stroke => [
  "sine",
  at,
  lasts,
  from,
  to,
];
