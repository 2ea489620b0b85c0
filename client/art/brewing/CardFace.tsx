import "./CardFace.css";
import { useMemo } from "preact/hooks";
import type { Ingredient, Potion } from "../../protocol";
import { Art } from "../Art";
import { BackShapes, IngredientShapes } from "./ingredients";
import { PotionShapes } from "./potionCard";

/** Face down without a card. */
export function CardFace({ card }: { card?: Ingredient }) {
  // A table has up to 42 of these, and every tap draws it again.
  return useMemo(
    () => (
      <span
        class="card-face"
        data-colour={card?.colour ?? "back"}
        data-frost={(card && card.value < 0) || undefined}
      >
        <Art width={100} height={100}>
          {card ? <IngredientShapes card={card} /> : <BackShapes />}
        </Art>
      </span>
    ),
    [card?.value, card?.colour],
  );
}

export function PotionFace({ potion, recipe }: { potion: Potion; recipe?: boolean }) {
  return useMemo(
    () => (
      <Art width={100} height={130}>
        <PotionShapes potion={potion} recipe={recipe} />
      </Art>
    ),
    [potion.number, potion.colour, potion.cards, potion.points, potion.operation, recipe],
  );
}
