import "./cards.css";
import { CardFace, PotionFace } from "../../../art/brewing/CardFace";
import { t } from "../../../locales/words";
import type { Ingredient, Potion } from "../../../protocol";

export function cardLabel({ value, colour }: Ingredient): string {
  const blanks = { value: Math.abs(value), colour: t(`colour.${colour}`) };
  return t(value < 0 ? "card.frost" : "card.face_up", blanks);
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
  /** Whether somebody here has the colour level. */
  recipes?: boolean;
  onPress?: (slot: number) => void;
}

export function Potions({ slots, lit, hinted = [], recipes, onPress }: RowProps) {
  return (
    <ul class="potions" aria-label={t("potion.row")}>
      {slots.map((potion, slot) => {
        if (!potion) return <li key={`empty-${slot}`} />;
        const plain = potionLabel(potion);
        const label = hinted.includes(slot) ? t("potion.hinted", { potion: plain }) : plain;
        const art = <PotionFace potion={potion} recipe={recipes} />;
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

export function potionLabel({ number, colour, cards, points, operation }: Potion): string {
  const potion = t("potion.label", { number, colour: t(`colour.${colour}`), cards, count: points });
  return operation === "multiply" ? t("potion.times", { potion }) : potion;
}
