import { useId } from "preact/hooks";
import { Art, At } from "../art/Art";
import type { Charm } from "../art/brewing/charms";
import { glassOf } from "../art/brewing/potions";
import { EFFECTS, sampleOf } from "../ui/life/potionKinds";

/** The bottle of a potion that is still to come. `filled` runs from 0 to 1. */
export function Outline({ charm, filled = 0 }: { charm: Charm; filled?: number }) {
  const inside = useId();
  const sample = sampleOf(charm);
  const glass = glassOf(sample);
  return (
    <Art width={80} height={84} touch="jar">
      <clipPath id={inside}>
        <path d={glass} />
      </clipPath>
      <path d={glass} fill="var(--night)" fill-opacity=".55" />
      {filled > 0 && (
        <path
          d={`M0 ${84 - filled * 60}q10-5 20 0t20 0 20 0 20 0V86H0z`}
          fill={`var(--${sample.colour})`}
          clip-path={`url(#${inside})`}
        />
      )}
      <At x={40} y={54} size={1.5}>
        <path
          d={EFFECTS[charm].sign}
          fill="#fff"
          fill-opacity={filled ? 0.9 : 0.35}
          fill-rule="evenodd"
        />
      </At>
      <path d={glass} fill="none" stroke="#eef0ff" stroke-width="2.6" stroke-dasharray="5 6" />
    </Art>
  );
}
