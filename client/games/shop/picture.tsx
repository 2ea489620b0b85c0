import { At, Sparkle } from "../../art/Art";
import { BottleShapes } from "../../art/brewing/potions";
import { FaceShapes } from "../../art/creatures/CreatureArt";
import { range } from "../../range";

export const picture = (
  <>
    <path d="M26 30v90M184 30v90" stroke="var(--cork)" stroke-width="6" />
    <At x={34} y={48} size={0.66}>
      <FaceShapes creature="pig" beaming />
    </At>
    <At x={108} y={52} size={0.72}>
      <BottleShapes potion={{ number: 5, cards: 2, colour: "green", points: 1 }} plain />
      <text x="40" y="70" font-size="38" fill="var(--ink)">
        13
      </text>
    </At>
    <At x={170} y={56} size={0.7}>
      <Sparkle />
    </At>
    <rect x="20" y="116" width="170" height="20" rx="4" fill="var(--wood)" />
    <rect x="12" y="110" width="186" height="10" rx="5" fill="var(--cork)" />
    {range(0, 6).map((stripe) => (
      <path
        key={stripe}
        d={`M${14 + stripe * 26} 6h26v20a13 13 0 0 1-26 0z`}
        fill={stripe % 2 ? "var(--paper)" : "#ff7c9c"}
      />
    ))}
  </>
);
