// Three customers: a sum to key, a potion to brew from the tray, and a sum with its picture to count.
import { GreatCauldron } from "../../../art/brewing/GreatCauldron";
import { t } from "../../../locales/words";
import type { OrderView, Served } from "../../../protocol";
import { useSize } from "../../../ui/size";
import { NumberKeys } from "../../../ui/sums/NumberPad";
import { orderWords } from "../../../ui/sums/OrderPicture";
import type { Step } from "../../game";
import { Customers } from "../table/Customers";
import { Slate } from "../table/Slate";
import { Stall } from "../table/Stall";
import { Tray } from "../table/Tray";

const MIX: OrderView = {
  number: 1,
  kind: "mix",
  look: 0,
  question: { operator: "+", numbers: [2, 1], total: null },
  tray: [],
  given: null,
  misses: 0,
  tried: null,
  help: null,
};
const BREW: OrderView = {
  ...MIX,
  number: 2,
  kind: "brew",
  look: 13,
  question: { operator: "+", numbers: [null, null], total: 5 },
  tray: [4, 2, 1, 6],
};
const BOIL: OrderView = {
  ...MIX,
  number: 3,
  kind: "boil",
  look: 29,
  question: { operator: "-", numbers: [3, 1], total: null },
};
const HELPED: OrderView = {
  ...BOIL,
  misses: 1,
  help: {
    question: BOIL.question,
    picture: { type: "TenFrames", groups: [3], to_find: 0, taken: 1 },
    strategy: null,
    answer: null,
  },
};
const MIXED: Served = { ...MIX, solved: { ...MIX.question, total: 3 } };
const BREWED: Served = { ...BREW, solved: { ...BREW.question, numbers: [4, 1] } };

const key = (digit: number) => `.number-pad > :nth-child(${digit})`;
const card = (place: number) => `.tray > :nth-child(${place + 1})`;
const TICK = ".stall-board [data-tone=green]";
const HELP = ".help-card button";
const ignore = () => {};

interface Props {
  order: OrderView;
  last?: Served;
  digits?: string;
  picks?: number[];
}

function Scene({ order, last, digits = "", picks = [] }: Props) {
  const [box, size] = useSize<HTMLDivElement>();
  const board =
    order.tray.length > 0 ? (
      <Tray {...{ order, picks }} listening={false} onPick={ignore} onBrew={ignore} />
    ) : (
      <NumberKeys digits={digits} listening={false} flat setDigits={ignore} onEnter={ignore} />
    );
  return (
    <div class="shop-tutorial" ref={box}>
      <Stall
        {...{ size, board }}
        keeper={{ seat: 0, name: t("game.shop"), creature: "fox" }}
        helping={order.help !== null}
        customers={<Customers order={order} last={last} />}
      >
        <Slate {...{ order, digits, picks }} />
      </Stall>
    </div>
  );
}

export function shopSteps(): Step[] {
  const step = (words: string, tap: string, props: Props) => ({
    words,
    tap,
    scene: <Scene {...props} />,
  });
  const [serve, brew] = [t("shop.tutorial.serve"), orderWords(BREW.question)];
  return [
    step(orderWords(MIX.question), key(3), { order: MIX }),
    step(serve, TICK, { order: MIX, digits: "3" }),
    step(brew, card(0), { order: BREW, last: MIXED }),
    step(brew, card(2), { order: BREW, last: MIXED, picks: [0] }),
    step(serve, TICK, { order: BREW, last: MIXED, picks: [0, 2] }),
    step(t("shop.tutorial.help"), HELP, { order: HELPED, last: BREWED }),
    step(t("help.dots_left"), HELP, { order: HELPED, last: BREWED }),
    step(orderWords(BOIL.question), key(2), { order: HELPED, last: BREWED }),
    step(serve, TICK, { order: HELPED, last: BREWED, digits: "2" }),
    {
      words: t("shop.rules.cauldron"),
      scene: (
        <span class="shop-tutorial-cauldron">
          <GreatCauldron full={100} moment={1} />
        </span>
      ),
    },
  ];
}
