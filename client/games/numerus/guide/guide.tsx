import "../../../ui/pieces/ruleList.css";
import { CardFace, PotionFace } from "../../../art/brewing/CardFace";
import { Cauldron } from "../../../art/brewing/Cauldron";
import { Bottle } from "../../../art/brewing/potions";
import { t } from "../../../locales/words";
import { everyLevel, type Ingredient, type Potion } from "../../../protocol";
import { arrow, Bubble, piece } from "../../../ui/pieces/rulePictures";
import type { Guide } from "../../game";
import { blue, EIGHT, red, SEVEN, yellow } from "../samples";
import { fastSteps, practiceSteps } from "./tutorials";

const cards = (...all: (Ingredient | undefined)[]) =>
  all.map((card) => piece(<CardFace card={card} />));
const potion = (shown: Potion) => (
  <span class="piece" data-tall>
    <PotionFace potion={shown} />
  </span>
);

const recipe = ["rules.potion", [cards(blue(4), yellow(3)), arrow, potion(SEVEN)]] as const;
const count = ["rules.count", [cards(red(5), red(2), blue(1)), arrow, potion(EIGHT)]] as const;
const frost = ["rules.frost", [cards(blue(9), yellow(-2)), arrow, potion(SEVEN)]] as const;
const times = [
  "rules.times",
  [cards(blue(4), yellow(3)), arrow, potion({ ...SEVEN, number: 12, operation: "multiply" })],
] as const;
const stars = [
  "rules.stars",
  [
    piece(<Cauldron brew="green" />),
    piece(<Bottle potion={SEVEN} />),
    piece(<Bottle potion={EIGHT} />),
  ],
] as const;

export const practiceGuide: Guide = {
  rules: [
    recipe,
    count,
    ["rules.turn", cards(undefined, blue(4), undefined, yellow(3))],
    ["rules.remember", [cards(red(2), yellow(2)), arrow, cards(undefined, undefined)]],
    stars,
    frost,
    times,
  ],
  Details: Levels,
  rulings: [
    "ruling.wrong_claim",
    "ruling.linger",
    "ruling.extra_cards",
    "ruling.stalemate",
    "ruling.present",
    "ruling.tie",
  ],
  tutorial: practiceSteps,
};

export const fastGuide: Guide = {
  rules: [
    recipe,
    count,
    ["rules.call", [cards(blue(4), red(9), yellow(3)), <Bubble>7</Bubble>]],
    ["rules.show", [cards(blue(4), yellow(3)), arrow, piece(<Cauldron brew="green" />)]],
    stars,
    frost,
    times,
  ],
  Details: Levels,
  rulings: [
    "ruling.first",
    "ruling.show_time",
    "ruling.same_number",
    "ruling.silence",
    "ruling.dealer",
    "ruling.last_call",
    "ruling.present",
    "ruling.tie",
  ],
  tutorial: fastSteps,
};

function Levels() {
  return (
    <>
      <h3>{t("rules.levels")}</h3>
      <dl class="rule-list">
        {everyLevel.map((level) => (
          <div key={level}>
            <dt>{t(`level.${level}`)}</dt>
            <dd>{t(`level.${level}.about`)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
