import "./NewDeck.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain, t } from "../../../locales/words";
import type { Trouble } from "../../../net/api";
import { type Deck, HIGHEST_FROSTY_TOTAL, HIGHEST_TOTAL } from "../../../protocol";
import { range } from "../../../range";
import { Button } from "../../../ui/controls/Button";
import { FileButton } from "../../../ui/controls/FileButton";
import { Choice, Select } from "../../../ui/controls/fields";
import { TablePicker } from "../../../ui/controls/TablePicker";
import { Sheet } from "../../../ui/pieces/Sheet";
import { DeckPicture } from "../art/choices";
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

const KINDS = { add: "standard", frost: "take-away", multiply: "times-tables" } as const;
type Kind = keyof typeof KINDS;

function DeckMaker({ onMade, onClose }: { onMade: (deck: Deck) => void; onClose: () => void }) {
  const [kind, setKind] = useState<Kind>("add");
  const [numbers, setNumbers] = useState({ lowest: 6, highest: 12, cards: 2 });
  const [tables, setTables] = useState([2, 5, 10]);
  const [name, setName] = useState("");
  const [trouble, setTrouble] = useState<Trouble>();
  const wish = { ...numbers, frost: kind === "frost", tables: kind === "multiply" ? tables : [] };
  const suggested =
    kind === "multiply"
      ? `×${tables.join(", ")}`
      : t(wish.frost ? "deck.frosty_name" : "deck.suggested_name", numbers);
  const totals = wish.frost ? range(1, HIGHEST_FROSTY_TOTAL) : range(2, HIGHEST_TOTAL);
  const field = (label: string, which: keyof typeof numbers, options: number[]) => (
    <Select
      label={label}
      value={numbers[which]}
      options={options}
      name={String}
      onChange={(number) => setNumbers({ ...numbers, [which]: number })}
    />
  );

  async function make() {
    const answer = await makeDeck({ ...wish, name: name.trim() || suggested });
    setTrouble(answer.trouble);
    if (answer.value) onMade(answer.value);
  }

  return (
    <Sheet title={t("deck.make")} onClose={onClose}>
      <Choice
        label={t("deck.kind")}
        value={kind}
        options={Object.keys(KINDS) as Kind[]}
        name={(each) => t(`deck.kind.${each}`)}
        picture={(each) => <DeckPicture deck={KINDS[each]} />}
        onChange={setKind}
      />
      {kind === "multiply" ? (
        <TablePicker label={t("deck.ticked")} value={tables} keepsOne onChange={setTables} />
      ) : (
        <>
          {field(t("setting.lowest_total"), "lowest", totals)}
          {field(t("setting.highest_total"), "highest", totals)}
          {field(t("setting.cards"), "cards", [2, 3])}
        </>
      )}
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
