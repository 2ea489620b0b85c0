import { useMemo } from "preact/hooks";
import type { Creature, Hat } from "../../protocol";
import { Art, Both } from "../Art";
import { INK, line } from "../strokes";
import { CLASSIC } from "./classic";
import { FARM } from "./farm";
import { HatShapes } from "./hats";
import { Beaming, type Species } from "./parts";
import { WILD } from "./wild";

export const SPECIES: Record<Creature, Species> = { ...CLASSIC, ...FARM, ...WILD };

export interface Expression {
  eyes?: "open" | "wide" | "glad" | "shut";
  /** Where open eyes look: across and down, each from -1 to 1. */
  gaze?: readonly [number, number];
}

function Eyes({ creature, eyes = "open", gaze = [0, 0] }: Expression & { creature: Creature }) {
  const [x, y, radius] = SPECIES[creature].eyes;
  const r = eyes === "wide" ? radius * 1.3 : radius;
  if (eyes === "glad" || eyes === "shut") {
    const bend = eyes === "glad" ? -r : r * 0.7;
    return (
      <Both>{line(`M${x - r} ${y - bend / 2}q${r} ${bend * 2} ${r * 2} 0`, INK, r * 0.7)}</Both>
    );
  }
  return (
    <g transform={`translate(${gaze[0] * 3} ${gaze[1] * 2.5})`}>
      <g class="open-eyes">
        {[x, 100 - x].map((cx) => (
          <g key={cx}>
            <ellipse cx={cx} cy={y} rx={r} ry={r * 1.2} fill={INK} />
            <circle cx={cx + r * 0.35} cy={y - r * 0.45} r={r * 0.38} fill="#fff" />
          </g>
        ))}
      </g>
    </g>
  );
}

interface Props {
  creature: Creature;
  hat?: Hat | null;
  beaming?: boolean;
}

/** 100 by 100. A hat stands out above that. */
export function FaceShapes({ creature, hat, beaming = false, ...expression }: Props & Expression) {
  return (
    <Beaming.Provider value={beaming}>
      {SPECIES[creature].face}
      <Eyes creature={creature} eyes={beaming ? "glad" : "open"} {...expression} />
      {hat && <HatShapes hat={hat} brow={Math.min(22, SPECIES[creature].eyes[1] - 17)} />}
    </Beaming.Provider>
  );
}

export function CreatureArt({ creature, hat, beaming }: Props) {
  return useMemo(
    () => (
      <Art width={100} height={100}>
        <FaceShapes creature={creature} hat={hat} beaming={beaming} />
      </Art>
    ),
    [creature, hat, beaming],
  );
}
