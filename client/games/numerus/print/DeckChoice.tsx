import { useEffect, useState } from "preact/hooks";
import { explain, t } from "../../../locales/words";
import { type Answer, ask } from "../../../net/api";
import { type Deck, everyShippedDeck, type ShippedDeck } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { FileButton } from "../../../ui/controls/FileButton";
import { Select } from "../../../ui/controls/fields";
import { TablePicker } from "../../../ui/controls/TablePicker";
import { keptDecks, namedApart } from "../decks/keptDecks";
import { makeDeck, uploadDeck } from "../decks/requests";

type Option = ShippedDeck | Deck;

const nameOf = (option: Option) => (typeof option === "string" ? t(`deck.${option}`) : option.name);

/** A deck to print: shipped, remembered by this browser, or from a file. */
export function useDeck(asked: string | null) {
  const [option, setOption] = useState<Option>(
    everyShippedDeck.find((each) => each === asked) ?? "standard",
  );
  const [own, setOwn] = useState(keptDecks);
  const [fetched, setFetched] = useState<Partial<Record<string, Answer<Deck>>>>({});
  const [tables, setTables] = useState<number[]>([]);
  const ticked = option === "times-tables" && tables.length > 0 ? `×${tables.join(", ")}` : "";

  async function fetchDeck(name: ShippedDeck) {
    const answer = await (ticked
      ? makeDeck({ name: ticked, lowest: 0, highest: 0, cards: 2, tables })
      : ask<Deck>(`decks/shipped/${name}`));
    setFetched((before) => ({ ...before, [ticked || name]: answer }));
  }

  const refetch = () => typeof option === "string" && fetchDeck(option);
  useEffect(() => void refetch(), [option, ticked]);

  const answer =
    typeof option === "string" ? fetched[ticked || option] : { value: option, trouble: undefined };
  const deck = answer?.value && { ...answer.value, name: ticked || nameOf(option) };
  return {
    option,
    setOption,
    own,
    setOwn,
    tables,
    setTables,
    deck,
    trouble: answer?.trouble,
    refetch,
  };
}

export function DeckChoice(props: ReturnType<typeof useDeck>) {
  const { option, setOption, own, setOwn, deck, trouble, refetch } = props;
  const [fault, setFault] = useState("");

  function choose(chosen: Option) {
    setFault("");
    setOption(chosen);
  }

  async function open(file: File) {
    const { value, trouble } = await uploadDeck(file);
    if (trouble) return setFault(explain(trouble));
    const opened = namedApart(value, own);
    setOwn([...own.filter((each) => each.name !== opened.name), opened]);
    choose(opened);
  }

  const options: Option[] = [...everyShippedDeck, ...own];
  return (
    <>
      <Select
        label={t("deck.title")}
        value={options.indexOf(option)}
        options={options.map((_, index) => index)}
        name={(index) => nameOf(options[index] ?? option)}
        onChange={(index) => choose(options[index] ?? option)}
      />
      {option === "times-tables" && (
        <TablePicker label={t("deck.tables")} value={props.tables} onChange={props.setTables} />
      )}
      <FileButton label={t("print.deck_file")} onFile={open} />
      <p role="alert">{fault || (trouble ? explain(trouble) : !deck && t("print.fetching"))}</p>
      {trouble && <Button onPress={refetch}>{t("load.again")}</Button>}
    </>
  );
}
