import type { IngredientColour, Potion, PotionColour } from "../../protocol";
import { range } from "../../range";
import { At, Star } from "../Art";
import { crossAt, Emblem } from "./ingredients";
import { BottleShapes } from "./potions";

export const RECIPES: Record<PotionColour, readonly [IngredientColour, IngredientColour]> = {
  purple: ["blue", "red"],
  orange: ["yellow", "red"],
  green: ["blue", "yellow"],
};

/** Rows and columns of dots, which is what multiplying looks like. */
const ARRAY = range(0, 7)
  .map((row) => `M11 ${33 + row * 12}h79`)
  .join("");

/** 100 by 130. The recipe is drawn only for those whose level asks for the colours. */
export function PotionShapes({ potion, recipe }: { potion: Potion; recipe?: boolean }) {
  const times = potion.operation === "multiply";
  const roomy = !recipe && !times;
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
        stroke={times ? "var(--gold)" : "var(--cork)"}
        stroke-width="3"
      />
      {times && (
        <path
          d={ARRAY}
          stroke="var(--gold)"
          stroke-opacity=".45"
          stroke-width="5"
          stroke-dasharray="0 13"
        />
      )}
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
      <At x={roomy ? 5 : 10} y={roomy ? 26 : 19} size={roomy ? 1.125 : 1}>
        <BottleShapes potion={potion} plain />
        <text
          x="40"
          y="72"
          font-size={potion.number > 99 ? 32 : 43}
          letter-spacing="-1.5"
          fill="var(--ink)"
        >
          {potion.number}
        </text>
      </At>
      {!roomy && <Label colours={recipe ? RECIPES[potion.colour] : undefined} times={times} />}
    </>
  );
}

/** Two ingredients, and the sign between them. */
function Label({ colours, times }: { colours?: readonly IngredientColour[]; times: boolean }) {
  const fill = times && !colours ? "var(--gold)" : "var(--paper)";
  return (
    <g class={colours && "recipe"}>
      <rect x="18" y="105.5" width="64" height="20" rx="10" fill={fill} />
      {[31, 69].map((x, side) => (
        <At key={x} x={x} y={115.5} size={0.8}>
          {colours?.[side] ? (
            <Emblem colour={colours[side]} />
          ) : (
            <path d="M-6-8H6V8H-6z" fill="#fff" stroke="var(--ink)" stroke-width="2" />
          )}
        </At>
      ))}
      <path
        d={times ? crossAt(50, 115.5, 5.2) : "M46 115.5h8M50 111.5v8"}
        stroke="var(--ink)"
        stroke-width={times ? 3.6 : 1.8}
      />
    </g>
  );
}
