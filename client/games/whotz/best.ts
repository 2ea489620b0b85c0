// A lone team's best score outlives its room, on the device that they played on. Not on a school's.
import { useEffect } from "preact/hooks";
import { lastingName } from "../../locales/bots";
import { recall, remember } from "../../net/memory";
import { useMatch, useSession } from "../../net/session";

const SCORES_KEPT = 100;

/** The best score of these players at these settings before this game. It notes this one too. */
export function useBest(): number | null {
  const { view, classroom } = useSession();
  const { match, seats } = useMatch();
  const { sides, ending } = match.standings;
  const together = !classroom && sides.length === 1 && seats.some((each) => each.mine);
  const players = seats.map((each) => `${lastingName(each)}/${each.bot}`).sort();
  const team = JSON.stringify([players, view.setup.whotz, view.setup.slow]);
  const game = `${team}${view.code}/${match.number}`;
  const scores = recall("whotzBests") ?? [];
  const [best] = scores
    .filter(([key]) => key.startsWith(team) && key !== game)
    .sort(([, one], [, other]) => other - one);
  const score = together && ending === "turns" ? sides[0]?.score : undefined;

  useEffect(() => {
    if (score === undefined) return;
    const kept = scores.filter(([key]) => !key.startsWith(team));
    if (best) kept.push(best);
    kept.push([game, score]);
    remember("whotzBests", kept.slice(-SCORES_KEPT));
  }, [game, score]);

  return together && best ? Math.max(best[1], match.best_before ?? 0) : match.best_before;
}
