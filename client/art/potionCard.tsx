import type { IngredientColour, Potion, PotionColour } from "../protocol";
import { range } from "../range";
import { At, Star } from "./Art";
import { Emblem } from "./ingredients";
import { BottleShapes } from "./potions";

export const RECIPES: Record<PotionColour, readonly [IngredientColour, IngredientColour]> = {
  purple: ["blue", "red"],
  orange: ["yellow", "red"],
  green: ["blue", "yellow"],
};

/** 100 by 130. */
export function PotionShapes({ potion }: { potion: Potion }) {
  const [first, second] = RECIPES[potion.colour];
  const cardStep = Math.min(11, 22 / (potion.cards - 1));
  const starStep = Math.min(12, 23 / Math.max(1, potion.points - 1));
  return (
    <>
      <rect
        x="1.5"
        y="1.5"
        width="97"
        height="127"
        rx="11"
        fill="var(--dusk)"
        stroke="var(--cork)"
        stroke-width="3"
      />
      <circle cx="50" cy="70" r="43" fill={`var(--${potion.colour})`} opacity=".16" />
      {range(0, potion.cards - 1).map((card) => (
        <rect
          key={card}
          x={7.5 + card * cardStep}
          y="8"
          width="10"
          height="15"
          rx="2.2"
          fill="var(--paper)"
          stroke="var(--dusk)"
          stroke-width="1.2"
        />
      ))}
      {range(0, potion.points - 1).map((star) => (
        <At key={star} x={87 - star * starStep} y={15} size={0.62}>
          <Star />
        </At>
      ))}
      <At x={10} y={19}>
        <BottleShapes potion={potion} plain />
      </At>
      <text
        x="50"
        y="91"
        font-size={potion.number > 99 ? 32 : 43}
        letter-spacing="-1.5"
        fill="var(--ink)"
      >
        {potion.number}
      </text>
      <rect x="20" y="105.5" width="60" height="20" rx="10" fill="var(--paper)" />
      <At x={34} y={115.5} size={0.8}>
        <Emblem colour={first} />
      </At>
      <path d="M47 115.5h6M50 112.5v6" stroke="var(--ink)" stroke-width="1.8" />
      <At x={66} y={115.5} size={0.8}>
        <Emblem colour={second} />
      </At>
    </>
  );
}
