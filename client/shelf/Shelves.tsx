import "./words/add";
import "./Shelves.css";
import { useEffect, useState } from "preact/hooks";
import { Cauldron } from "../art/brewing/Cauldron";
import { type Charm, charmOf, EVERYDAY_SIGNS } from "../art/brewing/charms";
import { Figure } from "../art/creatures/Figure";
import { t } from "../locales/words";
import { refreshFamily, useFamily } from "../net/family";
import { everyGameId, everyRarePotion, type FamilyChild, type Potion } from "../protocol";
import { Button } from "../ui/controls/Button";
import { useReadAloud } from "../ui/device/speech";
import { Drinker } from "../ui/life/Drinker";
import { charmName, KindBottle } from "../ui/life/potionKinds";
import { Avatar } from "../ui/pieces/Avatar";
import { Sheet } from "../ui/pieces/Sheet";
import { tintOf } from "../ui/tint";
import { Outline } from "./Outline";

const EVERYDAY = Object.keys(EVERYDAY_SIGNS) as Charm[];

export function Shelves({ child, onClose }: { child?: number; onClose: () => void }) {
  const children = useFamily()?.children ?? [];
  const [chosen, setChosen] = useState(child);
  const keeper = children.find(({ id }) => id === chosen) ?? children[0];
  useEffect(() => void refreshFamily(), []);
  useReadAloud(t(keeper ? "shelf.title" : "shelf.empty"));

  return (
    <Sheet title={t("shelf.title")} onClose={onClose}>
      {children.length > 1 && (
        <div class="keepers">
          {children.map(({ id, name, creature, hat }) => (
            <Button
              key={id}
              tone="quiet"
              label={name}
              pressed={id === keeper?.id}
              onPress={() => setChosen(id)}
            >
              <Avatar creature={creature} hat={hat} />
            </Button>
          ))}
        </div>
      )}
      {keeper ? (
        <Shelf key={keeper.id} keeper={keeper} tint={tintOf(children.indexOf(keeper))} />
      ) : (
        <div class="no-shelves">
          <Cauldron />
          <p>{t("shelf.empty")}</p>
        </div>
      )}
    </Sheet>
  );
}

/** A place for every kind of potion. The keeper drinks whichever is tapped. */
function Shelf({ keeper, tint }: { keeper: FamilyChild; tint: number }) {
  const { name, creature, hat, bests } = keeper;
  const [drink, setDrink] = useState<{ charm: Charm; nth: number }>();
  const brewed = ([...keeper.potions] as Potion[]).sort((a, b) => a.number - b.number);
  const won = [
    ...new Set<Charm>([...everyRarePotion.slice(0, keeper.stops), ...brewed.map(charmOf)]),
  ];

  function cabinet(title: string, charms: readonly Charm[]) {
    return (
      <>
        <h4>
          {title}
          <span>
            {t("shelf.count", {
              won: charms.filter((each) => won.includes(each)).length,
              all: charms.length,
            })}
          </span>
        </h4>
        <ul class="cabinet" aria-label={title}>
          {charms.map((charm) => (
            <Slot
              key={charm}
              charm={charm}
              cards={brewed.filter((each) => charmOf(each) === charm)}
              onDrink={
                won.includes(charm) ? () => setDrink({ charm, nth: (drink?.nth ?? 0) + 1 }) : null
              }
            />
          ))}
        </ul>
      </>
    );
  }

  return (
    <div class="keepsakes" data-tint={tint}>
      <div class="keeper">
        <span>
          {drink ? (
            <Drinker key={drink.nth} creature={creature} hat={hat} charm={drink.charm} />
          ) : (
            <Figure creature={creature} hat={hat} mood="waving" />
          )}
        </span>
        <div>
          <h3>
            <bdi translate={false}>{name}</bdi>
          </h3>
          {won.length === 0 && <p>{t("shelf.empty")}</p>}
          {everyGameId.map((game) => {
            const count = bests[game];
            return count ? <p key={game}>{t(`shelf.best.${game}`, { count })}</p> : null;
          })}
        </div>
      </div>
      {keeper.stops > 0 && cabinet(t("shelf.rare"), everyRarePotion)}
      {cabinet(t("shelf.everyday"), EVERYDAY)}
      {keeper.stops === 0 && cabinet(t("shelf.rare"), everyRarePotion)}
    </div>
  );
}

/** Under a kind's name are the numbers of the cards that it was brewed from. */
function Slot(props: { charm: Charm; cards: readonly Potion[]; onDrink: (() => void) | null }) {
  const { charm, cards, onDrink } = props;
  const name = charmName(charm);
  return (
    <li>
      {onDrink ? (
        <Button tone="bare" label={t("shelf.drink", { name })} onPress={onDrink}>
          <KindBottle charm={charm} potion={cards[0]} />
        </Button>
      ) : (
        <span role="img" aria-label={t("shelf.missing", { name })}>
          <Outline charm={charm} />
        </span>
      )}
      {onDrink && <small aria-hidden="true">{name}</small>}
      <p>
        {cards.map((card) => (
          <b key={JSON.stringify(card)}>{card.number}</b>
        ))}
      </p>
    </li>
  );
}
