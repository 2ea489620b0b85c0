import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales/words";
import type { Deck, MakeDeck } from "../../../protocol";
import { makeDeck } from "./requests";

/** The arrow keys go through a list of numbers quicker than this. */
const SETTLE_MS = 200;

/** The potions that a wish would get. One that gets none is explained when the deck is asked for. */
export function DeckPreview({ lowest, highest, cards }: Omit<MakeDeck, "name">) {
  const [made, setMade] = useState<{ deck?: Deck; asked: number }>();
  useEffect(() => {
    if (lowest < cards || lowest > highest) return setMade(undefined);
    let wanted = true;
    const timer = setTimeout(async () => {
      const { value } = await makeDeck({ name: t("deck.title"), lowest, highest, cards });
      if (wanted) setMade({ deck: value, asked: highest - lowest + 1 });
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [lowest, highest, cards]);

  const potions = made?.deck?.potions ?? [];
  const numbers = Array.from(new Set(potions.map(({ number }) => number)));
  return (
    <div class="deck-preview" aria-live="polite">
      {made?.deck && (
        <>
          <ul aria-label={t("deck.preview")}>
            {numbers.map((number) => (
              <li key={number}>{number}</li>
            ))}
          </ul>
          {numbers.length < made.asked && (
            <p>{t("deck.spread", { potions: potions.length, asked: made.asked })}</p>
          )}
        </>
      )}
    </div>
  );
}
