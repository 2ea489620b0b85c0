import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Creature, Hat } from "../../protocol";
import { At, Star } from "../Art";
import { type Motion, move } from "../motion";
import { type Expression, FaceShapes, SPECIES } from "./CreatureArt";

const TICKLED_MS = 600;
const LOOKS = { left: [-1, 0.2], right: [1, 0.2], down: [0, 1] } as const;

interface Pose extends Expression {
  /** The left paw's place, and then the right one's. */
  paws: [number, number, number, number];
  tilt?: number;
  beaming?: boolean;
  /** As the pose is taken. */
  motion?: Motion;
}

const POSES = {
  resting: { paws: [20, 106, 80, 106] },
  watching: { paws: [42, 108, 58, 108], gaze: LOOKS.down },
  thinking: { paws: [24, 106, 60, 86], gaze: [0.8, -1], tilt: -7, motion: "sway" },
  cheering: { paws: [8, 68, 92, 68], beaming: true },
  shrugging: { paws: [6, 90, 94, 90], gaze: [-0.8, -0.5], tilt: 10, motion: "shrug" },
  waving: { paws: [20, 106, 94, 66], beaming: true, eyes: "open", tilt: -5, motion: "sway" },
  amazed: { paws: [26, 82, 74, 82], beaming: true, eyes: "wide", motion: "shrug" },
  sleeping: { paws: [44, 110, 56, 110], eyes: "shut", tilt: 13 },
  drinking: { paws: [20, 106, 74, 74], eyes: "shut", tilt: -10 },
} satisfies Record<string, Pose>;

export type Mood = keyof typeof POSES;

/** The hats that the children on screen have chosen, by their creatures. */
export const Hats = createContext<Partial<Record<Creature, Hat | null>>>({});

interface Props {
  creature: Creature;
  mood?: Mood;
  look?: keyof typeof LOOKS;
  hat?: Hat | null;
  /** It shows its mood anew whenever this changes. */
  moment?: string | number;
  /** It takes a mood with no motion, as whatever holds it is moving it. */
  carried?: boolean;
  /** Shapes to draw behind it, and over it. */
  behind?: ComponentChildren;
  children?: ComponentChildren;
}

/** A creature from head to toe, 100 by 130, in a robe of the nearest data-tint. */
export function Figure({ creature, mood = "resting", look, moment, ...props }: Props) {
  const canvas = useRef<SVGSVGElement>(null);
  const [tickled, setTickled] = useState(false);
  const { manner, pitch } = SPECIES[creature];
  const usualHat = useContext(Hats)[creature];
  const hat = props.hat === undefined ? usualHat : props.hat;
  const shown = tickled ? "cheering" : mood;

  useEffect(() => {
    const motion = mood === "cheering" ? manner : (POSES[mood] as Pose).motion;
    if (motion && !props.carried) move(canvas.current, motion);
  }, [mood, moment]);
  useEffect(() => {
    if (!tickled) return;
    const timer = setTimeout(() => setTickled(false), TICKLED_MS);
    return () => clearTimeout(timer);
  }, [tickled]);

  const shapes = useMemo(
    () => (
      <Body
        creature={creature}
        hat={hat}
        pose={look ? { ...POSES[shown], gaze: LOOKS[look] } : POSES[shown]}
      />
    ),
    [creature, hat, shown, look],
  );
  return (
    <svg
      ref={canvas}
      class="art figure"
      viewBox="0 0 100 130"
      aria-hidden="true"
      data-mood={mood}
      data-idle="breathe"
      data-touch="giggle"
      data-motion={manner}
      data-pitch={pitch}
      onPointerDown={() => setTickled(true)}
    >
      {props.behind}
      {shapes}
      {props.children}
    </svg>
  );
}

function Body({ creature, hat, pose }: Pick<Props, "creature" | "hat"> & { pose: Pose }) {
  const { fur, tail } = SPECIES[creature];
  const { paws, tilt = 0, motion: _, ...expression } = pose;
  const [leftX, leftY, rightX, rightY] = paws;
  return (
    <>
      <ellipse cx="50" cy="126" rx="34" ry="4" fill="var(--night)" fill-opacity=".3" />
      {tail && <path d={tail} fill={fur} />}
      <path d="M34 124h8M58 124h8" stroke={fur} stroke-width="10" />
      <path d="M36 80h28q9 18 11 39-25 7-50 0 2-21 11-39z" fill="var(--tint, #d7b3ff)" />
      <At x={50} y={107} size={0.75}>
        <Star fill="var(--white)" />
      </At>
      <g fill="none" stroke="var(--tint-shade, #9062cf)">
        <path d="M25 118q25 7 50 0" stroke-width="4" />
        <path
          d={`M33 92Q20 98 ${leftX} ${leftY}M67 92Q80 98 ${rightX} ${rightY}`}
          stroke-width="11"
        />
      </g>
      <g transform={`rotate(${tilt} 50 84) translate(11 16) scale(.78)`}>
        <FaceShapes creature={creature} hat={hat} {...expression} />
      </g>
      <g fill={fur} stroke="var(--ink)" stroke-opacity=".18">
        <circle cx={leftX} cy={leftY} r="6.5" />
        <circle cx={rightX} cy={rightY} r="6.5" />
      </g>
      {paws === POSES.thinking.paws && (
        <g fill="var(--white)" stroke="var(--ink-soft)" stroke-width=".8">
          <circle cx="86" cy="28" r="2.5" />
          <circle cx="92" cy="20" r="4" />
          <circle cx="96" cy="7" r="7" />
        </g>
      )}
    </>
  );
}
