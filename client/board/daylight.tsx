import type { Scenery } from "../art/Scene";
import { range } from "../range";

const FLAGS = ["#ff9c9c", "#ffdb6e", "#86d3ff", "#a3e88a", "#d7b3ff"];

/** Pale, because a projector in a bright room cannot show a night. */
export const daylight: Scenery = {
  name: "daylight",
  shapes: (
    <>
      <path d="M0 760q260-110 560-20t520-20 520 30v150H0z" fill="#c9efa8" />
      <path d="M0 850q380-90 800-20t800-20v90H0z" fill="#a8e085" />
      {range(0, 15).map((flower) => (
        <circle
          key={flower}
          cx={50 + flower * 100}
          cy={868 + (flower % 3) * 9}
          r="7"
          fill={FLAGS[flower % FLAGS.length]}
        />
      ))}
    </>
  ),
};
