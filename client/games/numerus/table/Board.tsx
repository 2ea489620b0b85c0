import "./Board.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../locales/words";
import { useLatest } from "../../../ui/latest";
import { type Size, useSize } from "../../../ui/size";
import { follow } from "../../../ui/table/dragging";
import { nearest, type Spot } from "./arrangements";

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  /** It may depend on the number of places, and on nothing else that changes. */
  arrange: (size: Size) => readonly Spot[];
  /** What lies in each place. */
  places: readonly ComponentChildren[];
  /** Left out while no card may be dragged into the cauldron. */
  onDrop?: (place: number) => void;
  children?: ComponentChildren;
}

function inPixels({ left, top, width, height }: Spot) {
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
}

/** The wooden table top. The arrow keys go from card to card. */
export function Board({ arrange, places, onDrop, children }: Props) {
  const [ref, size] = useSize<HTMLUListElement>();
  const spots = useMemo(() => arrange(size), [size.width, size.height, places.length]);
  const drop = useLatest(onDrop);
  const styles = useMemo(() => spots.map(inPixels), [spots]);

  function steer(event: KeyboardEvent, from: Spot) {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const next = nearest(
      from,
      direction,
      spots.filter((_, place) => places[place]),
    );
    ref.current?.querySelectorAll("button")[next]?.focus();
  }

  return (
    <div class="board">
      <ul ref={ref} aria-label={t("card.table")}>
        {spots.map((spot, place) => (
          <li
            key={place}
            data-anchor={`place-${place}`}
            aria-hidden={!places[place] || undefined}
            style={styles[place]}
            onPointerDown={(event) => onDrop && follow(event, () => drop.current?.(place))}
            onKeyDown={(event) => steer(event, spot)}
          >
            {places[place]}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
