import { type Seated, useMatch, useSession } from "../../../net/session";
import type { FastView } from "../../../protocol";

interface Calls {
  /** The number that this player has called, while the game decides who was first. */
  calledBy: (player: Seated) => number | undefined;
  call: (player: Seated, slot: number) => void;
}

export function useCalls(game: FastView): Calls {
  const { receivedAt } = useSession();
  const { match, moves, play } = useMatch();

  function calledBy({ seat, id }: Seated) {
    const heard = game.phase.type === "Calling" ? game.phase.calls : [];
    const sent = moves.flatMap((move) =>
      move.type === "Call" && move.player === id ? [move] : [],
    );
    return (heard.find((call) => call.seat === seat) ?? sent[0])?.number;
  }

  function call(player: Seated, slot: number) {
    const number = game.table.slots[slot]?.number;
    if (number === undefined || calledBy(player) !== undefined) return;
    const reaction_ms = Math.round(performance.now() - receivedAt);
    play(player.seat, { type: "Call", number, seen_ms: match.clock_ms, reaction_ms });
  }

  return { calledBy, call };
}
