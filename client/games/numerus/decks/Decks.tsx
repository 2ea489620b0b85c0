import "./Decks.css";
import { explain, t } from "../../../locales/words";
import { latest, useSession } from "../../../net/session";
import { type ChosenDeck, everyShippedDeck, type ShippedDeck } from "../../../protocol";
import { Button, SureButton } from "../../../ui/controls/Button";
import { Choice } from "../../../ui/controls/fields";
import { TablePicker } from "../../../ui/controls/TablePicker";
import { Drawer } from "../../../ui/pieces/Drawer";
import { Notice, useNotice } from "../../../ui/pieces/Notice";
import { CardsPicture, DeckPicture, PilePicture } from "../art/choices";
import { forgetDeck, keptDecks } from "./keptDecks";
import { NewDeck } from "./NewDeck";
import { saveDeck } from "./requests";

const FOREMOST: readonly ShippedDeck[] = [
  "sums-to-5",
  "bonds-to-10",
  "standard",
  "sums-to-20",
  "take-away",
  "times-tables",
];
const OTHERS = everyShippedDeck.filter((deck) => !FOREMOST.includes(deck));

/** The room's deck, with this device's unanswered choice in it, so that quick ticks add up. */
function useDeck() {
  const { view, pending, send } = useSession();
  const asked = latest(pending, "ChooseKit")?.kit;
  const [name, ticked] = (view.kit_name ?? "").split(":");
  const chosen = asked?.type === "ChosenDeck" ? asked : undefined;
  const own = typeof chosen?.deck === "object" ? chosen.deck.name : null;
  return {
    shipped: everyShippedDeck.find((each) => each === (chosen?.deck ?? name)) ?? null,
    tables: (chosen ? chosen.tables : ticked?.split(",").map(Number)) ?? [],
    ownName: chosen ? own : view.own_kit_name,
    bring: (deck: ChosenDeck["deck"], tables?: readonly number[]) =>
      send({ type: "ChooseKit", kit: { type: "ChosenDeck", deck, tables } }),
  };
}

export function DeckFields() {
  const { shipped, tables, ownName, bring } = useDeck();
  const choice = (label: string, decks: readonly ShippedDeck[]) => (
    <Choice<ShippedDeck | null>
      label={label}
      value={shipped}
      options={decks}
      name={(deck) => (deck ? t(`deck.${deck}`) : "")}
      picture={(deck) => deck && <DeckPicture deck={deck} />}
      onChange={(deck) => deck && bring(deck)}
    />
  );
  const other = OTHERS.find((deck) => deck === shipped);
  return (
    <>
      <div class="deck-choice">{choice(t("deck.title"), FOREMOST)}</div>
      {shipped === "times-tables" && (
        <TablePicker
          label={t("deck.tables")}
          value={tables}
          onChange={(ticked) => bring(shipped, ticked)}
        />
      )}
      <Drawer
        title={t("deck.more")}
        picture={<DeckPicture deck={other ?? "doubles"} />}
        summary={other && t(`deck.${other}`)}
      >
        <div class="deck-choice">{choice(t("deck.more"), OTHERS)}</div>
      </Drawer>
      <Drawer title={t("deck.own")} picture={<PilePicture />} summary={ownName ?? undefined}>
        <OwnDeckFields />
      </Drawer>
    </>
  );
}

function OwnDeckFields() {
  const { code } = useSession().view;
  const { ownName, bring } = useDeck();
  const [told, tell] = useNotice();
  const kept = keptDecks();
  const named = (name: string | null) => kept.find((deck) => deck.name === name);

  async function save() {
    const trouble = await saveDeck(code);
    if (trouble) tell(explain(trouble));
  }

  function forget(name: string) {
    forgetDeck(name);
    bring("standard");
  }

  return (
    <>
      {kept.length > 0 && (
        <div class="deck-choice">
          <Choice<string | null>
            label={t("deck.own")}
            value={ownName}
            options={kept.map(({ name }) => name)}
            name={String}
            picture={(name) => {
              const values = named(name)?.ingredients.map(({ value }) => value) ?? [];
              return <CardsPicture values={[Math.max(...values), Math.min(...values)]} />;
            }}
            onChange={(name) => bring(named(name) ?? "standard")}
          />
        </div>
      )}
      <div class="deck-actions">
        <NewDeck fileLabel={t("deck.upload")} onDeck={bring}>
          <Button onPress={save}>{t("deck.save")}</Button>
          {told && <Notice told={told} />}
          {ownName !== null && (
            <SureButton
              label={t("deck.forget")}
              sure={t("deck.forget.sure")}
              onPress={() => forget(ownName)}
            />
          )}
        </NewDeck>
      </div>
    </>
  );
}
