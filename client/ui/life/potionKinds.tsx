// Each kind of potion's name, bottle and effect. For parts that load late.
import "./words/add";
import { type Charm, charmOf } from "../../art/brewing/charms";
import { Bottle } from "../../art/brewing/potions";
import { t } from "../../locales/words";
import { everyPotionColour, type Potion } from "../../protocol";
import type { Effect } from "./effects/effect";
import { EVERYDAY } from "./effects/everyday";
import { CASTLE } from "./effects/rare/castle";
import { COVE } from "./effects/rare/cove";
import { PEAK } from "./effects/rare/peak";
import { VOLCANO } from "./effects/rare/volcano";
import { WOOD } from "./effects/rare/wood";

export const EFFECTS: Record<Charm, Effect> = {
  ...EVERYDAY,
  ...WOOD,
  ...COVE,
  ...PEAK,
  ...VOLCANO,
  ...CASTLE,
};

export function charmName(charm: Charm): string {
  return t(`charm.${charm}`);
}

/** Cards of one number never share a kind, so the number makes the name this card's own. */
export function potionName(potion: Potion): string {
  return t("charm.numbered", { name: charmName(charmOf(potion)), number: potion.number });
}

/** A potion that gives this kind a glass, a stopper and a colour of its own. */
export function sampleOf(charm: Charm): Potion {
  const number = Object.keys(EFFECTS).indexOf(charm);
  return { number, cards: 2, colour: everyPotionColour[number % 3] ?? "green", points: 1 };
}

export function KindBottle({ charm, potion = sampleOf(charm) }: { charm: Charm; potion?: Potion }) {
  return <Bottle potion={potion} sign={EFFECTS[charm].sign} />;
}
