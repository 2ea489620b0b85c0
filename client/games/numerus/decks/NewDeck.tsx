import "./NewDeck.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../../../locales/words";
import type { Trouble } from "../../../net/api";
import { type Deck, HIGHEST_TOTAL } from "../../../protocol";
import { range } from "../../../range";
import { Button } from "../../../ui/controls/Button";
import { FileButton } from "../../../ui/controls/FileButton";
import { Select } from "../../../ui/controls/fields";
import { Sheet } from "../../../ui/pieces/Sheet";
import { DeckPreview } from "./DeckPreview";
import { clashes, keepDeck, keptDecks, namedApart } from "./keptDecks";
import { makeDeck, uploadDeck } from "./requests";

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

function DeckMaker({ onMade, onClose }: { onMade: (deck: Deck) => void; onClose: () => void }) {
  const [wish, setWish] = useState({ lowest: 6, highest: 12, cards: 2 });
  const [name, setName] = useState("");
  const [trouble, setTrouble] = useState<Trouble>();
  const suggested = t("deck.suggested_name", wish);
  const totals = range(2, HIGHEST_TOTAL);

  async function make() {
    const answer = await makeDeck({ ...wish, name: name.trim() || suggested });
    setTrouble(answer.trouble);
    if (answer.value) onMade(answer.value);
  }

  return (
    <Sheet title={t("deck.make")} onClose={onClose}>
      <Select
        label={t("setting.lowest_total")}
        value={wish.lowest}
        options={totals}
        name={String}
        onChange={(lowest) => setWish({ ...wish, lowest })}
      />
      <Select
        label={t("setting.highest_total")}
        value={wish.highest}
        options={totals}
        name={String}
        onChange={(highest) => setWish({ ...wish, highest })}
      />
      <Select
        label={t("setting.cards")}
        value={wish.cards}
        options={[2, 3]}
        name={String}
        onChange={(cards) => setWish({ ...wish, cards })}
      />
      <DeckPreview {...wish} />
      <label class="field">
        {t("deck.name")}
        <input
          class="text-box"
          dir="auto"
          placeholder={suggested}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Button tone="green" onPress={make}>
        {t("deck.use")}
      </Button>
      <Complaint trouble={trouble} />
    </Sheet>
  );
}

function Complaint({ trouble }: { trouble?: Trouble }) {
  return (
    <p class="deck-complaint" role="alert">
      {trouble && explain(trouble)}
    </p>
  );
}
