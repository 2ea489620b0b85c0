import "./WorkedSum.css";
import { EmblemArt } from "../../../art/brewing/ingredients";
import type { Ingredient, Operation } from "../../../protocol";
import { DotArray, Dots } from "./sumPictures";
import { isFrost, termsOf } from "./terms";

const LONG_SUM = 5;

interface Props {
  cards: readonly Ingredient[];
  operation?: Operation;
  total: number | null;
  /** Gathers the dots before there is a total, to be counted. */
  counting?: boolean;
}

/** The cards with signs between them and, once there is a total, their dots together. */
export function WorkedSum({ cards, operation, total, counting }: Props) {
  const terms = termsOf(cards, operation);
  const Picture = operation === "multiply" ? DotArray : Dots;
  return (
    <div class="worked-sum" data-long={cards.length > LONG_SUM || undefined}>
      <p>
        {terms.map(({ card, sign }) => (
          <>
            {sign}
            <span class="addend" data-colour={card.colour} data-frost={isFrost(card) || undefined}>
              {Math.abs(card.value)}
              <EmblemArt colour={card.colour} />
            </span>
          </>
        ))}
        {/* Children of this age have no numbers below zero. */}
        {total !== null && total >= 0 && <span class="sum-total">{` = ${total}`}</span>}
      </p>
      {(total !== null || counting) && cards.length > 0 && (
        <Picture cards={terms.map(({ card }) => card)} />
      )}
    </div>
  );
}
