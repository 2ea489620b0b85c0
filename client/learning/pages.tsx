// What each rules page shows, and in what order.
import type { ComponentChildren } from "preact";
import { Art } from "../art/Art";
import { Cauldron } from "../art/Cauldron";
import { Icon } from "../art/Icon";
import { Bottle, PotionShapes } from "../art/potions";
import { blue, EIGHT, red, SEVEN, yellow } from "../games/numerus/guide/tutorials";
import { CardFace } from "../games/numerus/table/cards";
import { CountCard, HiddenBug, SandGlassShapes } from "../games/whotz/art/garden";
import { Bugs } from "../games/whotz/Bugs";
import { Bubble, Spider } from "../games/whotz/guide/clues";
import type { MessageId } from "../locales/words";
import type { GameId, Ingredient, Potion } from "../protocol";
import { Avatar } from "../ui/pieces/Avatar";

interface Page {
  steps: readonly (readonly [MessageId, ComponentChildren])[];
  /** What we decided where the printed rules are silent. */
  rulings: readonly MessageId[];
}

const piece = (picture: ComponentChildren) => <span class="piece">{picture}</span>;
const cards = (...all: (Ingredient | undefined)[]) =>
  all.map((card) => piece(<CardFace card={card} />));
const potion = (shown: Potion) => (
  <span class="piece" data-tall>
    <Art width={100} height={130}>
      <PotionShapes potion={shown} />
    </Art>
  </span>
);
const arrow = <Icon name="next" />;

const recipe = ["rules.potion", [cards(blue(4), yellow(3)), arrow, potion(SEVEN)]] as const;
const count = ["rules.count", [cards(red(5), red(2), blue(1)), arrow, potion(EIGHT)]] as const;
const stars = [
  "rules.stars",
  [
    piece(<Cauldron brew="green" />),
    piece(<Bottle potion={SEVEN} />),
    piece(<Bottle potion={EIGHT} />),
  ],
] as const;

export const PAGES: Record<GameId, Page> = {
  "numerus-practice": {
    steps: [
      recipe,
      count,
      ["rules.turn", cards(undefined, blue(4), undefined, yellow(3))],
      ["rules.remember", [cards(red(2), yellow(2)), arrow, cards(undefined, undefined)]],
      stars,
    ],
    rulings: [
      "ruling.wrong_claim",
      "ruling.linger",
      "ruling.extra_cards",
      "ruling.stalemate",
      "ruling.present",
      "ruling.tie",
    ],
  },
  "numerus-fast": {
    steps: [
      recipe,
      count,
      ["rules.call", [cards(blue(4), red(9), yellow(3)), <Bubble>7</Bubble>]],
      ["rules.show", [cards(blue(4), yellow(3)), arrow, piece(<Cauldron brew="green" />)]],
      stars,
    ],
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
  },
  whotz: {
    steps: [
      [
        "rules.draw",
        [piece(<CountCard count={2} />), arrow, piece(<HiddenBug />), piece(<HiddenBug />)],
      ],
      ["rules.total", <Bugs tiles={[5, 3]} operation="add" total={8} />],
      [
        "rules.describe",
        [
          <Avatar creature="fox" />,
          <Bubble>
            <Spider />
          </Bubble>,
          <Avatar creature="frog" />,
          <Bubble>8</Bubble>,
        ],
      ],
      [
        "rules.score",
        [
          piece(
            <Art width={100} height={100}>
              <SandGlassShapes left={0.6} />
            </Art>,
          ),
          <Bugs tiles={[5, 3]} operation="add" />,
        ],
      ],
    ],
    rulings: [
      "ruling.bag",
      "ruling.start",
      "ruling.key_in",
      "ruling.peek",
      "ruling.pass",
      "ruling.wrong_guess",
      "ruling.clue_first",
      "ruling.spent_kind",
      "ruling.appeal",
      "ruling.bots",
      "ruling.short_team",
      "ruling.empty_bag",
      "ruling.words",
      "ruling.tie",
    ],
  },
};
