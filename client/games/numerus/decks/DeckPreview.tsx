import "./DeckPreview.css";
import { useState } from "preact/hooks";
import { t } from "../../../locales/words";
import type { Deck, MakeDeck } from "../../../protocol";
import { useAsking } from "../../../ui/asking";
import { makeDeck } from "./requests";

/** The arrow keys go through a list of numbers quicker than this. */
const SETTLE_MS = 200;

/** The potions that a wish would get. One that gets none is explained when the deck is asked for. */
export function DeckPreview(wish: Omit<MakeDeck, "name">) {
  const { lowest, highest, cards, frost, tables = [] } = wish;
  const [made, setMade] = useState<{ deck?: Deck; asked: number }>();
  const ranged = tables.length === 0;
  const hopeless = ranged && ((lowest < cards && !frost) || lowest > highest);
  if (hopeless && made) setMade(undefined);
  useAsking(
    () => (hopeless ? undefined : makeDeck({ ...wish, name: t("deck.title") })),
    ({ value }) => setMade({ deck: value, asked: ranged ? highest - lowest + 1 : 0 }),
    [JSON.stringify(wish)],
    SETTLE_MS,
  );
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
