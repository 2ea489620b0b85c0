import { useLayoutEffect } from "preact/hooks";
import { playedIn } from "../games/catalogue";
import { type Seated, useMatch, useSession } from "../net/session";
import { keep, shelfOf } from "./keepsakes";

function useMatchName(): string {
  return `${useSession().view.code}/${useMatch().match.number}`;
}

/** Each potion is shelved as it is brewed, so stopping early loses nothing. Not on a school's device. */
export function useKeeping(): void {
  const { view, classroom } = useSession();
  const { match, seats } = useMatch();
  const { game, standings } = match;
  const name = useMatchName();
  useLayoutEffect(() => {
    if (classroom) return;
    for (const player of seats.filter((each) => each.mine)) {
      keep(player.name, player.creature, {
        game: view.setup.game,
        match: name,
        score: standings.sides.find((side) => side.seats.includes(player.seat))?.score ?? 0,
        potions: playedIn(match).game.potionsOf?.(game, player.seat) ?? [],
      });
    }
  }, [standings.sides.map((side) => side.score).join()]);
}

/** Whether this game has beaten an earlier best of a player on this device. */
export function useNewBest(player: Seated): boolean {
  const { game } = useSession().view.setup;
  const name = useMatchName();
  const best = player.mine ? shelfOf(player.name)?.bests[game] : undefined;
  return best?.match === name && best.before > 0;
}
