import { useEffect, useMemo, useRef } from "preact/hooks";
import { useMatch } from "../../../net/session";
import type { TableView } from "../../../protocol";
import { DOUBLE_TAP_MS } from "../../../ui/device/doubleTaps";
import { useLatest } from "../../../ui/latest";

interface Wait {
  table: TableView;
  /** The turn, or the floor. */
  turn: number;
  /** Who is moving, while a move is being made. */
  mover?: number;
  /** Whether the move is over, and on show. */
  onShow: boolean;
}

/** A tap `within` gets on with a bot's move, or a show. It speaks for everybody on this device. */
export function useHurry({ table, turn, mover, onShow }: Wait, within: string) {
  const { match, seats, moves, play } = useMatch();
  const shownAt = useMemo(() => performance.now(), [onShow]);
  const tappedAt = useRef(-Infinity);
  const mine = seats.filter((player) => player.mine);
  const byBot = mover !== undefined && match.bots.includes(mover);
  const unheard = mine.filter(
    ({ id, seat }) =>
      !table.hurrying?.includes(seat) &&
      !moves.some((move) => move.type === "Hurry" && move.player === id),
  );

  function hurry() {
    // The second half of the double tap that ended a move is no wish to skip what came of it.
    if (!byBot && !(onShow && performance.now() - shownAt > DOUBLE_TAP_MS)) return;
    tappedAt.current = performance.now();
    for (const { seat } of unheard) play(seat, { type: "Hurry", turn });
  }

  const latest = useLatest(hurry);
  useEffect(() => {
    // Before the button's own handler, which may end the wait or begin one.
    const listen = ({ target }: Event) => (target as Element).closest(within) && latest.current();
    addEventListener("click", listen, { capture: true });
    return () => removeEventListener("click", listen, { capture: true });
  }, []);

  return {
    byBot: byBot && mine.length > 0,
    hurried: mine.length > 0 && unheard.length === 0,
    /** An impatient finger may land again just as the wait ends, and means no move by it. */
    justTapped: () => performance.now() - tappedAt.current < DOUBLE_TAP_MS,
  };
}
