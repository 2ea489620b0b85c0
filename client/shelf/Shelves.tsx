import "./Shelves.css";
import { useState } from "preact/hooks";
import { Cauldron } from "../art/Cauldron";
import { Figure } from "../art/Figure";
import { Bottle } from "../art/potions";
import { t } from "../locales/words";
import { everyGameId } from "../protocol";
import { SureButton } from "../ui/controls/Button";
import { useReadAloud } from "../ui/device/speech";
import { potionName } from "../ui/life/potionKinds";
import { Sheet } from "../ui/pieces/Sheet";
import { tintOf } from "../ui/tint";
import { everyShelf, forget, type Keepsakes, kindOf } from "./keepsakes";

export function Shelves({ onClose }: { onClose: () => void }) {
  const [shelves, setShelves] = useState(everyShelf);
  useReadAloud(t(shelves.length ? "shelf.title" : "shelf.empty"));

  function remove(name: string) {
    forget(name);
    setShelves(everyShelf());
  }

  return (
    <Sheet title={t("shelf.title")} onClose={onClose}>
      {shelves.length === 0 && (
        <div class="no-shelves">
          <Cauldron />
          <p>{t("shelf.empty")}</p>
        </div>
      )}
      {[...shelves].reverse().map((shelf, index) => (
        <Shelf key={shelf.name} shelf={shelf} tint={tintOf(index)} onForget={remove} />
      ))}
      <small>{t("shelf.private")}</small>
    </Sheet>
  );
}

function Shelf(props: { shelf: Keepsakes; tint: number; onForget: (name: string) => void }) {
  const { name, creature, bests } = props.shelf;
  const potions = [...props.shelf.potions].sort((a, b) => a.number - b.number);
  return (
    <div class="keepsakes" data-tint={props.tint}>
      <div class="keeper">
        <Figure creature={creature} mood="cheering" />
        <div>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          {everyGameId.map((game) => {
            const count = bests[game]?.score;
            return count ? <p key={game}>{t(`shelf.best.${game}`, { count })}</p> : null;
          })}
        </div>
      </div>
      {potions.length > 0 && (
        <ul class="cabinet" aria-label={t("potion.row")}>
          {potions.map((potion) => (
            <li key={kindOf(potion)}>
              <Bottle potion={potion} />
              <b>{potion.number}</b>
              <small>{potionName(potion)}</small>
            </li>
          ))}
        </ul>
      )}
      <SureButton
        label={t("shelf.forget", { name })}
        sure={t("shelf.forget_sure")}
        onPress={() => props.onForget(name)}
      />
    </div>
  );
}
