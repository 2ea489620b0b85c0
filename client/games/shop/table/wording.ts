// What is said at a counter.
import { t } from "../../../locales/words";
import type { CounterView, OrderView } from "../../../protocol";
import { spokenEquation } from "../../../ui/sums/EquationLine";
import { helpWords } from "../../../ui/sums/HelpCard";
import { orderWords } from "../../../ui/sums/OrderPicture";

/** One short sentence. */
export function promptAt({ order, check }: CounterView): string {
  if (check) {
    if (!order) return t("shop.check.finished");
    const { question, questions } = check;
    return question > 0
      ? t("shop.check.question", { question, questions })
      : t("shop.check.warm_up");
  }
  if (!order) return t("age.ask");
  const { help } = order;
  if (!help) return orderWords(order.question);
  return help.strategy && help.answer === null
    ? t(`method.${help.strategy.method}`)
    : helpWords(help);
}

/** Kind and exact. */
function missWords({ tried, question }: OrderView): string {
  if (typeof tried === "number") return t("shop.not_yet", { tried });
  return t("shop.makes", { made: tried?.total ?? 0, needed: question.total ?? 0 });
}

export function spokenAt(counter: CounterView): string {
  const { order } = counter;
  return order?.help ? `${missWords(order)} ${helpWords(order.help)}` : promptAt(counter);
}

/** For a screen reader, which hears the prompt too if the counter has the screen to itself. */
export function newsAt(counter: CounterView, name: string, prompted: boolean): string[] {
  const { order, last, check } = counter;
  if (check) return [];
  if (order?.help) return [name + spokenAt(counter)];
  const served = last ? [t("shop.right", { sum: spokenEquation(last.solved) })] : [];
  const tray = order?.tray.length ? [t("shop.tray.holds", { cards: order.tray.join(", ") })] : [];
  return [...served, ...(prompted ? [] : [name + promptAt(counter)]), ...tray];
}
