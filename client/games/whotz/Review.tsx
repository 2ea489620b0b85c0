import "./Review.css";
import { useState } from "preact/hooks";
import { t } from "../../locales/words";
import type { Foul, ReviewView, SetView, WhotzView } from "../../net/protocol";
import { useMatch } from "../../net/session";
import { Button } from "../../ui/Button";
import { useTune } from "../../ui/sound";
import { Bugs } from "./Bugs";
import { useClueLanguage } from "./Clues";
import { FoulSheet } from "./fouls";
import { StoppedClue } from "./notes";
import { WorkingOut } from "./WorkingOut";

/** After the turn: every set with its sum worked out, and a last chance to strike one. */
export function Review({ game, review }: { game: WhotzView; review: ReviewView }) {
  const { at, play } = useMatch();
  const [striking, setStriking] = useState<number | null>(null);
  const lang = useClueLanguage(game);
  const judge = review.judges.find((seat) => at(seat).mine);
  useTune("call", game.turn);

  function strike(hand: number, foul: Foul | null) {
    if (judge !== undefined) play(judge, { type: "Strike", hand, foul });
  }

  return (
    <div class="review">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
      <ul tabIndex={0} data-refocus aria-label={t("whotz.sets")}>
        {review.sets.map((set) => (
          <li key={set.hand} class="paper" data-scores={scores(set) || undefined}>
            <div class="set-sum">
              <Bugs tiles={set.tiles} operation={game.operation} total={set.total} />
              {set.clues.map((clue) => (
                <q dir="auto" lang={lang}>
                  {clue}
                </q>
              ))}
              {set.working && (
                <small>
                  <WorkingOut working={set.working} />
                </small>
              )}
              {set.call ? (
                <StoppedClue call={set.call} />
              ) : (
                set.foul && <small>{t(`foul.${set.foul}`)}</small>
              )}
            </div>
            <b class="set-outcome">
              {t(`outcome.${set.struck ? "foul" : set.outcome}`, { count: set.tiles.length })}
            </b>
            {judge !== undefined && set.outcome === "guessed" && (
              <Button
                icon={set.struck ? "again" : "flag"}
                label={t(set.struck ? "whotz.unstrike_set" : "whotz.strike_set", {
                  total: set.total,
                })}
                onPress={() => (set.struck ? strike(set.hand, null) : setStriking(set.hand))}
              >
                <span class="strike-word">{t(set.struck ? "whotz.unstrike" : "whotz.strike")}</span>
              </Button>
            )}
          </li>
        ))}
      </ul>
      {judge === undefined ? (
        <p class="paper">{t("whotz.judges")}</p>
      ) : (
        <Button
          big
          tone="green"
          icon="tick"
          onPress={() => play(judge, { type: "Agree", turn: game.turn })}
        >
          {t("whotz.agree")}
        </Button>
      )}
      {striking !== null && (
        <FoulSheet onClose={() => setStriking(null)} onPick={(foul) => strike(striking, foul)} />
      )}
    </div>
  );
}

function scores(set: SetView): boolean {
  return set.outcome === "guessed" && !set.struck;
}
