import type { Creature } from "../protocol";
import { Art, At, Sparkle, Star } from "./Art";
import { FaceShapes } from "./CreatureArt";

/** The colour of each creature's paws, and its tail, which is drawn behind it on the right. */
const BODIES: Record<Creature, { fur: string; tail?: string }> = {
  fox: { fur: "#f98a3c", tail: "M68 120q30 2 29-32-6 12-20 12-8 4-9 20z" },
  owl: { fur: "#a8744f", tail: "M70 108l20 6-6 3 4 6-20-2z" },
  frog: { fur: "#62c554" },
  cat: { fur: "#adb5d6", tail: "M70 120q24 0 22-24-3-6-7 0 1 16-15 16z" },
  dragon: { fur: "#36c2b0", tail: "M68 122q22 2 25-18l6 2-7-14-10 11 5 1q-5 7-19 2z" },
  rabbit: { fur: "#fff7fd", tail: "M80 106a8 8 0 1 0 .1 0z" },
  bear: { fur: "#bb7a48" },
  octopus: { fur: "#f985bb", tail: "M70 122q22 2 22-14-3-7-8 0 0 7-14 5z" },
  panda: { fur: "#4a4468" },
  unicorn: { fur: "#eee4ff", tail: "M70 104q20-10 20 6 0 8 8 10-18 8-28-6z" },
  penguin: { fur: "#44579e" },
  lion: { fur: "#ffcb57", tail: "M70 118q16 0 17-12c-9-3 0-14 5-16 5 6 7 14-1 16q-1 18-21 16z" },
};

interface Props {
  creature: Creature;
  cheering?: boolean;
  crowned?: boolean;
}

/** A creature from head to toe, in a robe of the nearest data-tint. */
export function Figure({ creature, cheering, crowned }: Props) {
  const { fur, tail } = BODIES[creature];
  const [pawX, pawY] = cheering ? [8, 70] : [20, 106];
  const arms = `M38 92L${pawX + 4} ${pawY + 4}M62 92L${96 - pawX} ${pawY + 4}`;
  return (
    <Art width={100} height={130}>
      <ellipse cx="50" cy="126" rx="34" ry="4" fill="var(--night)" opacity=".3" />
      {tail && <path d={tail} fill={fur} />}
      <path d="M34 124h8M58 124h8" stroke={fur} stroke-width="10" />
      <path d={arms} stroke="var(--tint-shade)" stroke-width="13" />
      <path d={`M${pawX} ${pawY}v.1M${100 - pawX} ${pawY}v.1`} stroke={fur} stroke-width="13" />
      <path d="M36 80h28q9 18 11 39-25 7-50 0 2-21 11-39z" fill="var(--tint)" />
      <path d="M25 118q25 7 50 0" fill="none" stroke="var(--tint-shade)" stroke-width="4" />
      <At x={50} y={105} size={0.75}>
        <Star fill="var(--white)" />
      </At>
      <At x={11} y={16} size={0.78}>
        <FaceShapes creature={creature} beaming={cheering} />
      </At>
      {crowned && (
        <>
          <At x={52} y={17} turn={8}>
            <path
              d="M-17 14l-4-22 12 9L0-14 9 1l12-9-4 22z"
              fill="var(--gold)"
              stroke="var(--gold-shade)"
              stroke-width="2"
            />
            <circle cy="6" r="3.2" fill="var(--red)" />
          </At>
          <At x={88} y={12} size={0.8}>
            <Sparkle />
          </At>
        </>
      )}
    </Art>
  );
}
