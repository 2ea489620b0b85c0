import { useState } from "preact/hooks";
import { t } from "../../../locales/words";
import type { Trouble } from "../../../net/api";
import { type Deck, HIGHEST_FROSTY_TOTAL, HIGHEST_TOTAL } from "../../../protocol";
import { range } from "../../../range";
import { Button } from "../../../ui/controls/Button";
import { Choice, Select } from "../../../ui/controls/fields";
import { TablePicker } from "../../../ui/controls/TablePicker";
import { Sheet } from "../../../ui/pieces/Sheet";
import { DeckPicture } from "../art/choices";
import { Complaint } from "./Complaint";
import { DeckPreview } from "./DeckPreview";
import { makeDeck } from "./requests";

const KINDS = { add: "standard", frost: "take-away", multiply: "times-tables" } as const;
type Kind = keyof typeof KINDS;

export function DeckMaker({
  onMade,
  onClose,
}: {
  onMade: (deck: Deck) => void;
  onClose: () => void;
}) {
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
