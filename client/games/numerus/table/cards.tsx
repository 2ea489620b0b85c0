import "./cards.css";
import { useMemo } from "preact/hooks";
import { Art } from "../../../art/Art";
import { t } from "../../../locales/words";
import type { Ingredient, Potion } from "../../../protocol";
import { BackShapes, IngredientShapes } from "../art/ingredients";
import { PotionShapes } from "../art/potionCard";

export function cardLabel({ value, colour }: Ingredient): string {
  return t("card.face_up", { value, colour: t(`colour.${colour}`) });
}

/** Face down without a card. */
export function CardFace({ card }: { card?: Ingredient }) {
  // A table has up to 42 of these, and every tap draws it again.
  return useMemo(
    () => (
      <span class="card-face" data-colour={card?.colour ?? "back"}>
        <Art width={100} height={100}>
          {card ? <IngredientShapes card={card} /> : <BackShapes />}
        </Art>
      </span>
    ),
    [card?.value, card?.colour],
  );
}

function PotionFace({ potion }: { potion: Potion }) {
  return useMemo(
    () => (
      <Art width={100} height={130}>
        <PotionShapes potion={potion} />
      </Art>
    ),
    [potion.number, potion.colour, potion.cards, potion.points],
  );
}

export function Pile({ left }: { left: number }) {
  return (
    <span class="pile" data-empty={left === 0 || undefined}>
      <CardFace />
      <b aria-hidden="true">{left}</b>
      <span class="spoken">{t("card.left", { count: left })}</span>
    </span>
  );
}

interface RowProps {
  slots: readonly (Potion | null)[];
  /** Slots to light up: hinted, called or claimed. */
  lit: readonly number[];
  hinted?: readonly number[];
  onPress?: (slot: number) => void;
}

export function Potions({ slots, lit, hinted = [], onPress }: RowProps) {
  return (
    <ul class="potions" aria-label={t("potion.row")}>
      {slots.map((potion, slot) => {
        if (!potion) return <li key={`empty-${slot}`} />;
        const plain = potionLabel(potion);
        const label = hinted.includes(slot) ? t("potion.hinted", { potion: plain }) : plain;
        const art = <PotionFace potion={potion} />;
        return (
          <li key={`${slot}/${plain}`} data-lit={[...lit, ...hinted].includes(slot) || undefined}>
            {onPress ? (
              <button type="button" aria-label={label} onClick={() => onPress(slot)}>
                {art}
              </button>
            ) : (
              <div role="img" aria-label={label}>
                {art}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function potionLabel({ number, colour, cards, points }: Potion): string {
  return t("potion.label", { number, colour: t(`colour.${colour}`), cards, count: points });
}
