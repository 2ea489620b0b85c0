import { t } from "../../locales/words";
import { useMatch } from "../../net/session";
import type { MatchView, Ending as Why } from "../../protocol";

export function Ending({ ending }: { ending: Why }) {
  const { match } = useMatch();
  const best = match.best_before;
  return (
    <p>{match.standings.sides.length === 1 ? againstBest(match, best) : t(`ending.${ending}`)}</p>
  );
}

function againstBest({ standings }: MatchView, best: number | null): string {
  const finished = standings.ending === "turns";
  if (best === null)
    return t(finished ? "results.first_best" : `ending.${standings.ending ?? "stopped"}`);
  const beaten = finished && (standings.sides[0]?.score ?? 0) > best;
  return t(beaten ? "results.new_best" : "results.best", { best });
}
