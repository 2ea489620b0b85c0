import "./Decks.css";
import { explain, t } from "../../../locales/words";
import { useSession } from "../../../net/session";
import { type ChosenDeck, everyShippedDeck } from "../../../protocol";
import { Button, SureButton } from "../../../ui/controls/Button";
import { Select } from "../../../ui/controls/fields";
import { Notice, useTold } from "../../../ui/pieces/Notice";
import { forgetDeck, keptDecks } from "./keptDecks";
import { NewDeck } from "./NewDeck";
import { saveDeck } from "./requests";

const OWN = "own:";

export function DeckFields() {
  const { view, send } = useSession();
  const saved = keptDecks();
  const [told, tell] = useTold();
  const ownName = view.own_kit_name;
  const bring = (deck: ChosenDeck["deck"]) =>
    send({ type: "ChooseKit", kit: { type: "ChosenDeck", deck } });

  function choose(option: string) {
    const deck =
      everyShippedDeck.find((each) => each === option) ??
      saved.find((each) => OWN + each.name === option);
    if (deck) bring(deck);
  }

  async function save() {
    const trouble = await saveDeck(view.code);
    if (trouble) tell(explain(trouble));
  }

  function forget(name: string) {
    forgetDeck(name);
    choose("standard");
  }

  return (
    <div>
      <Select
        label={t("deck.title")}
        value={ownName === null ? (view.kit_name ?? "") : OWN + ownName}
        options={[...everyShippedDeck, ...saved.map((deck) => OWN + deck.name)]}
        name={nameOf}
        onChange={choose}
      />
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
    </div>
  );
}

function nameOf(option: string): string {
  const shipped = everyShippedDeck.find((each) => each === option);
  return shipped ? t(`deck.${shipped}`) : option.slice(OWN.length);
}
