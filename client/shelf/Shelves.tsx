import "./Shelves.css";
import { useEffect } from "preact/hooks";
import { Cauldron } from "../art/Cauldron";
import { Figure } from "../art/Figure";
import { Bottle } from "../art/potions";
import { t } from "../locales/words";
import { refreshFamily, useFamily } from "../net/family";
import { everyGameId, type FamilyChild, type Potion } from "../protocol";
import { useReadAloud } from "../ui/device/speech";
import { potionName } from "../ui/life/potionKinds";
import { Sheet } from "../ui/pieces/Sheet";
import { tintOf } from "../ui/tint";

export function Shelves({ onClose }: { onClose: () => void }) {
  const children = useFamily()?.children ?? [];
  const shelves = children.filter(
    ({ potions, bests }) => potions.length + Object.keys(bests).length > 0,
  );
  useEffect(() => void refreshFamily(), []);
  useReadAloud(t(shelves.length ? "shelf.title" : "shelf.empty"));

  return (
    <Sheet title={t("shelf.title")} onClose={onClose}>
      {shelves.length === 0 && (
        <div class="no-shelves">
          <Cauldron />
          <p>{t("shelf.empty")}</p>
        </div>
      )}
      {shelves.map((shelf) => (
        <Shelf key={shelf.id} shelf={shelf} tint={tintOf(children.indexOf(shelf))} />
      ))}
    </Sheet>
  );
}

function Shelf(props: { shelf: FamilyChild; tint: number }) {
  const { name, creature, bests } = props.shelf;
  const potions = ([...props.shelf.potions] as Potion[]).sort((a, b) => a.number - b.number);
  return (
    <div class="keepsakes" data-tint={props.tint}>
      <div class="keeper">
        <Figure creature={creature} mood="cheering" />
        <div>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          {everyGameId.map((game) => {
            const count = bests[game];
            return count ? <p key={game}>{t(`shelf.best.${game}`, { count })}</p> : null;
          })}
        </div>
      </div>
      {potions.length > 0 && (
        <ul class="cabinet" aria-label={t("potion.row")}>
          {potions.map((potion) => (
            <li key={JSON.stringify(potion)}>
              <Bottle potion={potion} />
              <b>{potion.number}</b>
              <small>{potionName(potion)}</small>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
