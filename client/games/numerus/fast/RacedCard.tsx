import { useMemo, useState } from "preact/hooks";
import { CardFace } from "../../../art/brewing/CardFace";
import { Icon } from "../../../art/Icon";
import { language } from "../../../locales/words";
import type { Ingredient } from "../../../protocol";
import { DOUBLE_TAP_MS } from "../../../ui/device/doubleTaps";
import { useLatest } from "../../../ui/latest";
import { afterPaint } from "../../../ui/timers";
import { cardLabel } from "../table/cards";
import { racing } from "./racing";

/** The card that a finger last landed on, and when. */
let landed: { card: EventTarget | null; atMs: number } | undefined;

/** The second half of a double tap would put back the card that the first half picked. */
function isSecondHalf(event: Event): boolean {
  if (event.type !== "pointerdown") return false;
  const before = landed;
  landed = { card: event.currentTarget, atMs: performance.now() };
  return before?.card === landed.card && landed.atMs - before.atMs < DOUBLE_TAP_MS;
}

interface Props {
  card: Ingredient;
  picked: boolean;
  /** Left out while nobody on this device may pick. */
  onPick?: () => void;
}

/** A card of the fast game. It answers a finger alone, and the rest of the table a frame later. */
export function RacedCard({ card, picked, onPick }: Props) {
  const pick = useLatest(onPick);
  const [touched, setTouched] = useState(false);

  function touch(event: Event) {
    if (!pick.current || isSecondHalf(event)) return;
    setTouched(true);
    afterPaint(() => {
      setTouched(false);
      pick.current?.();
    });
  }

  // Drawn again only when it changes, so that a pick redraws one card and not 42.
  return useMemo(
    () => (
      <button
        type="button"
        class="board-card"
        aria-label={cardLabel(card)}
        aria-pressed={picked}
        data-lifted={picked !== touched || undefined}
        {...racing(touch)}
      >
        <CardFace card={card} />
        {picked && <Icon name="tick" />}
      </button>
    ),
    [card.value, card.colour, picked, touched, language()],
  );
}
