import type { OrderView } from "../../../protocol";
import { sampleOf } from "../../../ui/life/potionKinds";
import { useSurroundings } from "../../../ui/life/surroundings";
import { EquationLine, spokenEquation } from "../../../ui/sums/EquationLine";
import { HelpCard } from "../../../ui/sums/HelpCard";
import { OrderPicture } from "../../../ui/sums/OrderPicture";
import { customerOf } from "./Customers";

interface Props {
  order: OrderView;
  digits: string;
  /** Places on the tray. */
  picks: readonly number[];
}

/** The order as a picture and as a sum. After a miss, help takes the picture's place. */
export function Slate({ order, digits, picks }: Props) {
  const { tray, help, tried } = order;
  const { charm } = customerOf(useSurroundings(), order.look);
  const picking = tray.length > 0;
  const picked = [0, 1].map((nth) => tray[picks[nth] ?? -1] ?? null);
  const question = picking ? { ...order.question, numbers: picked } : order.question;
  return (
    <>
      <div class="slate-picture" key={order.number}>
        {help ? (
          <HelpCard help={help} />
        ) : (
          <OrderPicture
            question={question}
            blank={digits}
            potion={sampleOf(charm)}
            picking={picking}
          />
        )}
      </div>
      <p class="slate-sum">
        {typeof tried === "object" && tried && (
          <small key={order.misses}>
            <EquationLine equation={tried} />
          </small>
        )}
        <EquationLine equation={question}>{digits}</EquationLine>
        <span class="spoken">{spokenEquation(question)}</span>
      </p>
    </>
  );
}
