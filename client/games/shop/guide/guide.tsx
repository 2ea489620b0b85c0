import "./guide.css";
import "../table/words/add";
import { GreatCauldron } from "../../../art/brewing/GreatCauldron";
import { t } from "../../../locales/words";
import type { Equation } from "../../../protocol";
import { OrderPicture } from "../../../ui/sums/OrderPicture";
import type { Guide } from "../../game";
import { shopSteps } from "./tutorial";

const order = (operator: Equation["operator"], ...[first, second, total]: (number | null)[]) => (
  <span class="shop-rule">
    <OrderPicture
      question={{ operator, numbers: [first ?? null, second ?? null], total: total ?? null }}
      picking={first === null}
    />
  </span>
);

export const guide: Guide = {
  rules: [
    ["shop.rules.mix", order("+", 7, 8)],
    ["shop.rules.brew", order("+", null, null, 13)],
    ["shop.rules.top_up", order("+", 8, null, 15)],
    ["shop.rules.boil", order("-", 15, 8)],
    ["shop.rules.scoops", order("*", 4, 6)],
    ["shop.rules.pour", order("/", 24, 4)],
    [
      "shop.rules.cauldron",
      <span class="shop-rule-cauldron">
        <GreatCauldron full={60} />
      </span>,
    ],
  ],
  Details: () => <p>{t("shop.rules.details")}</p>,
  rulings: [],
  tutorial: shopSteps,
};
