import type { Ingredient, Operation } from "../../../protocol";

interface Term {
  card: Ingredient;
  /** What stands before it, spaces included. */
  sign: string;
}

/** Cards as a sum is written: the frost last, so that a brew never passes below zero. */
export function termsOf(cards: readonly Ingredient[], operation?: Operation): Term[] {
  const joining = operation === "multiply" ? " × " : " + ";
  const ordered = [...cards.filter(({ value }) => value >= 0), ...cards.filter(isFrost)];
  return ordered.map((card, index) => {
    if (isFrost(card)) return { card, sign: index ? " − " : "−" };
    return { card, sign: index ? joining : "" };
  });
}

export const isFrost = ({ value }: Ingredient) => value < 0;

export function sumInWords(cards: readonly Ingredient[], operation?: Operation): string {
  return termsOf(cards, operation)
    .map(({ card, sign }) => sign + Math.abs(card.value))
    .join("");
}
