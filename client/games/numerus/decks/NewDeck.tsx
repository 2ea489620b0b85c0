import "./NewDeck.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales/words";
import type { Trouble } from "../../../net/api";
import type { Deck } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { FileButton } from "../../../ui/controls/FileButton";
import { Sheet } from "../../../ui/pieces/Sheet";
import { Complaint } from "./Complaint";
import { DeckMaker } from "./DeckMaker";
import { clashes, keepDeck, keptDecks, namedApart } from "./keptDecks";
import { uploadDeck } from "./requests";

interface Props {
  fileLabel: string;
  onDeck: (deck: Deck) => void;
  /** More buttons for the row. */
  children?: ComponentChildren;
}

/** Buttons, for a row that wraps, to make a deck or open a file. The browser remembers the deck. */
export function NewDeck({ fileLabel, onDeck, children }: Props) {
  const [making, setMaking] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();
  const [clashing, setClashing] = useState<Deck>();

  function adopt(deck: Deck) {
    if (clashes(deck, keptDecks())) setClashing(deck);
    else keep(deck);
  }

  function keep(deck: Deck) {
    keepDeck(deck);
    setClashing(undefined);
    setMaking(false);
    onDeck(deck);
  }

  function make() {
    setTrouble(undefined);
    setMaking(true);
  }

  async function open(file: File) {
    const answer = await uploadDeck(file);
    setTrouble(answer.trouble);
    if (answer.value) adopt(answer.value);
  }

  return (
    <>
      <Button onPress={make}>{t("deck.make")}</Button>
      <FileButton label={fileLabel} onFile={open} />
      {children}
      <Complaint trouble={trouble} />
      {making && <DeckMaker onMade={adopt} onClose={() => setMaking(false)} />}
      {clashing && (
        <Sheet title={t("deck.clash")} onClose={() => setClashing(undefined)}>
          <p class="deck-clash">{t("deck.clash.about", { name: clashing.name })}</p>
          <Button tone="green" onPress={() => keep(namedApart(clashing, keptDecks()))}>
            {t("deck.keep_both")}
          </Button>
          <Button onPress={() => keep(clashing)}>{t("deck.replace")}</Button>
        </Sheet>
      )}
    </>
  );
}
