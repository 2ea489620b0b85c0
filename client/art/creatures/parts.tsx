// What creatures are made of. A face is 100 by 100.
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { Both } from "../Art";
import { INK, line } from "../strokes";

export const BLUSH = "#ff8fa3";

export interface Species {
  /** The colour of its paws and its tail. */
  fur: string;
  /** Drawn behind the whole figure, on the right. */
  tail?: string;
  /** The left eye's centre and radius. Eyes are drawn over the face, so that they can move. */
  eyes: [x: number, y: number, radius: number];
  /** How it shows that it is glad. */
  manner: "hop" | "sway" | "twirl" | "stomp" | "wobble";
  /** How high its voice is, where 1 is middling. */
  pitch: number;
  face: VNode;
}

export const Beaming = createContext(false);

export function Cheeks({ x = 25, y = 65 }) {
  return (
    <Both>
      <ellipse cx={x} cy={y} rx="6" ry="4" fill={BLUSH} opacity=".75" />
    </Both>
  );
}

export function Muzzle({ y = 63, nose = INK }) {
  return (
    <>
      {useContext(Beaming) && (
        <path
          d={`M43 ${y + 7}q7-3 14 0-1 9-7 9t-7-9z`}
          fill="#e0527a"
          stroke={INK}
          stroke-width="2"
        />
      )}
      {line(`M50 ${y}v4q-4 6-9 1.5M50 ${y + 4}q4 6 9 1.5`, INK, 2.6)}
      <path d={`M45 ${y - 3}h10l-5 5z`} fill={nose} stroke={nose} stroke-width="3" />
    </>
  );
}

/** A plain mouth, which opens when the creature beams. */
export function Smile({ y = 70, wide = 8 }) {
  if (!useContext(Beaming)) return line(`M${50 - wide} ${y}q${wide} 7 ${wide * 2} 0`, INK, 2.6);
  return (
    <path
      d={`M${50 - wide} ${y}h${wide * 2}c0 13 ${-wide * 2} 13 ${-wide * 2} 0z`}
      fill="#e0527a"
      stroke={INK}
      stroke-width="2"
    />
  );
}
