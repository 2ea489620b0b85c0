import { useEffect } from "preact/hooks";
import { markLearnt } from "../learning/offer";
import { useLastCalls, useMatch, useSession } from "../net/session";
import type { GameId } from "../protocol";
import { useKeeping } from "../shelf/keeping";
import { later } from "../ui/loading/later";
import { Results } from "./Results";

const Practice = later(async () => (await import("../games/numerus/practice/Practice")).Practice);
const Fast = later(async () => (await import("../games/numerus/fast/Fast")).Fast);
const Whotz = later(async () => (await import("../games/whotz/Whotz")).Whotz);

/** Fetches a game ahead of its start, so that no clock runs while it loads. */
export function preloadGame(game: GameId): void {
  ({ "numerus-practice": Practice, "numerus-fast": Fast, whotz: Whotz })[game].preload();
}

export function Match() {
  const { match, seats } = useMatch();
  const { game, standings } = match;
  const played = useSession().view.setup.game;
  useKeeping();
  useLastCalls();
  useEffect(() => {
    if (seats.some((seat) => seat.mine)) markLearnt(played);
  }, []);
  if (standings.ending) return <Results ending={standings.ending} />;
  if (game.type === "PracticeView") return <Practice game={game} />;
  if (game.type === "FastView") return <Fast game={game} />;
  return <Whotz game={game} />;
}
