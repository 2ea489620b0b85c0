import type { Charm } from "../../../art/brewing/charms";
import { Figure } from "../../../art/creatures/Figure";
import type { Creature, OrderView, Served } from "../../../protocol";
import { Drinker } from "../../../ui/life/Drinker";
import { type Surroundings, useSurroundings } from "../../../ui/life/surroundings";
import { EquationLine } from "../../../ui/sums/EquationLine";
import { tintOf } from "../../../ui/tint";

export function customerOf({ customers, charms }: Surroundings, look: number) {
  return {
    creature: customers[look % customers.length] as Creature,
    charm: charms[Math.floor(look / customers.length) % charms.length] as Charm,
  };
}

/** The last customer steps aside to drink while the next one orders, so nobody waits for a show. */
export function Customers(props: {
  order: OrderView | null;
  last?: Served | null;
  busy?: boolean;
}) {
  const { order, last, busy } = props;
  const surroundings = useSurroundings();
  const mood = busy ? "watching" : ([undefined, "shrugging"] as const)[order?.misses ?? 0];
  return (
    <>
      <div class="customer served" key={last?.number ?? "none"} data-tint={tintOf(last?.look ?? 0)}>
        {last && (
          <>
            <Drinker {...customerOf(surroundings, last.look)} hat={null} />
            <EquationLine equation={last.solved} />
          </>
        )}
      </div>
      {order && (
        <div class="customer ordering" key={-order.number} data-tint={tintOf(order.look)}>
          <Figure
            creature={customerOf(surroundings, order.look).creature}
            hat={null}
            look="right"
            mood={mood ?? (order.misses ? "thinking" : "waving")}
            moment={order.misses}
          />
        </div>
      )}
    </>
  );
}
