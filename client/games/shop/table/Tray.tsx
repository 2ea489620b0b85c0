import { useRef } from "preact/hooks";
import { CardFace } from "../../../art/brewing/CardFace";
import { t } from "../../../locales/words";
import type { OrderView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { useTakesTyping, useTyped } from "../../../ui/device/typing";
import { useLatest } from "../../../ui/latest";
import { cardOf } from "../../../ui/sums/OrderPicture";
import { follow } from "../../../ui/table/dragging";

interface Props {
  order: OrderView;
  picks: readonly number[];
  onPick: (place: number) => void;
  onBrew: () => void;
  listening: boolean;
  off?: boolean;
}

/** A tap or a drag drops a card in, and a tap takes it back. A keyboard picks a card by its number. */
export function Tray({ order, picks, onPick, onBrew, listening, off }: Props) {
  const { tray, given, help } = order;
  const holder = useTakesTyping<HTMLFieldSetElement>(listening);
  const typed = useRef("");
  const drop = useLatest((place: number, number: number) => {
    if (number === order.number && !picks.includes(place)) onPick(place);
  });

  // The slate takes cards too, as the cauldron may be at the far side of a shared screen.
  function carry(event: PointerEvent, place: number) {
    const slate = holder.current?.closest(".stall")?.querySelector(".slate");
    if (!off && place !== given) follow(event, () => drop.current(place, order.number), slate);
  }

  useTyped(listening, (key, onButton) => {
    const free = tray.map((value, place) => (picks.includes(place) ? "" : String(value)));
    const before = typed.current;
    const enters = key === "Enter" && !onButton;
    if (/^\d$/.test(key)) {
      holder.current?.focus();
      typed.current = free.some((card) => card.startsWith(before + key)) ? before + key : key;
      // A 1 may be the start of a 12.
      if (free.some((card) => card !== typed.current && card.startsWith(typed.current))) return;
    } else if (key === "Backspace") {
      if (!before && picks.length > 0) onPick(picks[picks.length - 1] as number);
      typed.current = "";
    } else if (enters && !before) onBrew();
    else if (!enters && key !== " ") return;
    if (typed.current && free.includes(typed.current)) onPick(free.indexOf(typed.current));
    typed.current = "";
  });

  return (
    <fieldset class="tray" ref={holder} tabIndex={-1} data-refocus aria-label={t("shop.tray")}>
      {tray.map((value, place) => (
        <Button
          key={place}
          tone="bare"
          class={help?.answer === value && place !== given ? "told" : undefined}
          label={String(value)}
          pressed={picks.includes(place)}
          off={off || place === given}
          onPress={() => onPick(place)}
          onLanding={(event) => carry(event, place)}
        >
          <CardFace card={cardOf(value)} />
        </Button>
      ))}
      <Button
        tone="green"
        icon="tick"
        label={t("shop.brew")}
        off={off || picks.length < 2}
        onPress={onBrew}
      />
    </fieldset>
  );
}
