import "./OwnDecks.css";
import { t } from "../../../locales/words";
import { recall } from "../../../net/memory";
import type { Deck } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { NewDeck } from "./NewDeck";

/** The decks that this browser has made or opened before, and ways to get another. */
export function OwnDecks({ onChoose }: { onChoose: (deck: Deck) => void }) {
  return (
    <div class="own-decks">
      {recall("decks")?.map((deck) => (
        <Button key={deck.name} onPress={() => onChoose(deck)}>
          <bdi class="clipped">{deck.name}</bdi>
        </Button>
      ))}
      <NewDeck fileLabel={t("print.deck_file")} onDeck={onChoose} />
    </div>
  );
}
