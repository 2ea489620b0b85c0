import "./board.css";
import "./words/add";
import { CardFace, PotionFace } from "../../../art/brewing/CardFace";
import { t } from "../../../locales/words";
import type { GiantCards } from "../../../protocol";
import type { BoardGame, BoardProps } from "../../game";

function Cards({ scene: { potion, cards, brew }, step }: BoardProps<GiantCards>) {
  const shown = step === "revealed" ? brew : [...cards.keys()];
  const values = shown.map((place) => cards[place]?.value).join(", ");
  return (
    <div
      class="giant-cards"
      role="img"
      aria-label={t("giant.cards", { number: potion.number, values })}
      data-count={shown.length}
    >
      <span>
        <PotionFace potion={potion} />
      </span>
      <div>
        {shown.map((place, nth) => (
          <span key={`${step}/${place}`} style={{ "--nth": nth }}>
            <CardFace card={cards[place]} />
          </span>
        ))}
      </div>
    </div>
  );
}

export const boardGames: BoardGame[] = [
  {
    name: "giant-cards",
    title: () => t("giant.title"),
    like: "numerus-practice",
    prompt: ({ potion: { operation, cards, number } }) =>
      t(operation === "multiply" ? "giant.times" : "giant.add", { count: cards, number }),
    Scene: Cards,
  } satisfies BoardGame<GiantCards>,
];
