import "./kit.css";
import type { VNode } from "preact";
import { CardFace } from "../../../art/brewing/CardFace";
import { t } from "../../../locales/words";
import type { Deck } from "../../../protocol";
import { type Grid, pages } from "../../../ui/paper/cutOuts";
import type { PrintKit } from "../../game";
import { DeckChoice, useDeck } from "./DeckChoice";
import { PotionCard } from "./PotionCard";
import { Rules } from "./Rules";

const POTIONS: Grid = { kind: "potion", across: 3, down: 3 };
const INGREDIENTS: Grid = { kind: "ingredient", across: 4, down: 6 };

function pagesOf(deck: Deck): VNode[] {
  const potions = deck.potions.map((potion) => <PotionCard potion={potion} />);
  const ingredients = deck.ingredients.map((card) => <CardFace card={card} />);
  return [
    ...pages(POTIONS, t("print.potions", { deck: deck.name }), potions),
    ...pages(INGREDIENTS, t("print.ingredients", { deck: deck.name }), ingredients),
  ];
}

export const kit: PrintKit = {
  name: "numerus",
  RuleSheet: Rules,
  usePieces(query) {
    const choice = useDeck(query.get("deck"));
    return {
      choices: <DeckChoice {...choice} />,
      pages: choice.deck ? pagesOf(choice.deck) : null,
    };
  },
};
