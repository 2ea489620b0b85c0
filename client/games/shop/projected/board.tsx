import "./board.css";
import { Figure } from "../../../art/creatures/Figure";
import { t } from "../../../locales/words";
import type { GiantOrder } from "../../../protocol";
import { sampleOf } from "../../../ui/life/potionKinds";
import { useSurroundings } from "../../../ui/life/surroundings";
import { EquationLine } from "../../../ui/sums/EquationLine";
import { OrderPicture, orderWords } from "../../../ui/sums/OrderPicture";
import { tintOf } from "../../../ui/tint";
import type { BoardGame, BoardProps } from "../../game";
import { customerOf } from "../table/Customers";

function Order({ scene: { question, answer, look }, step }: BoardProps<GiantOrder>) {
  const { creature, charm } = customerOf(useSurroundings(), look);
  const revealed = step === "revealed";
  return (
    <div class="giant-order" data-tint={tintOf(look)}>
      <span>
        <Figure
          creature={creature}
          hat={null}
          look="right"
          mood={revealed ? "cheering" : "waving"}
        />
      </span>
      <div>
        <OrderPicture
          question={question}
          blank={revealed ? String(answer) : undefined}
          potion={sampleOf(charm)}
        />
      </div>
      {!revealed && <EquationLine equation={question} />}
    </div>
  );
}

export const boardGames: BoardGame[] = [
  {
    name: "shop-order",
    title: () => t("home.shop"),
    like: "shop",
    prompt: ({ question }) => orderWords(question),
    Scene: Order,
  } satisfies BoardGame<GiantOrder>,
];
