import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { playedIn } from "../games/catalogue";
import type { GameView } from "../games/game";
import { markLearnt } from "../learning/offer";
import { useLastCalls, useMatch, useSession } from "../net/session";
import { useShelvedBefore } from "../shelf/shelved";
import { MenuContext } from "../ui/table/GameFrame";
import { Menu } from "./Menu";
import { Results } from "./Results";

export function Match() {
  const { match, seats } = useMatch();
  const { game, standings } = match;
  const { view, send } = useSession();
  const shelved = useShelvedBefore(Boolean(standings.ending));
  useLastCalls();
  useEffect(() => {
    if (seats.some((seat) => seat.mine)) markLearnt(view.setup.game);
  }, []);
  // Somebody alone who has just opened their game is ready for it.
  useLayoutEffect(() => {
    const { hold } = match;
    const alone = seats.filter((seat) => !seat.bot).length === 1;
    if (alone && view.host && hold?.type === "Countdown" && hold.skippable)
      send({ type: "Resume" });
  }, []);
  if (standings.ending) return <Results ending={standings.ending} shelved={shelved} />;
  const Table = playedIn(match).mode.Table as FunctionComponent<{ game: GameView }>;
  return (
    <MenuContext.Provider value={Menu}>
      <Table game={game} />
    </MenuContext.Provider>
  );
}
