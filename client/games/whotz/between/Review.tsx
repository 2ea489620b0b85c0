import "./Review.css";
import { useState } from "preact/hooks";
import { seconds, t } from "../../../locales/words";
import { useGameClock, useMatch } from "../../../net/session";
import type { Foul, ReviewView, SetView, WhotzView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { useTune } from "../../../ui/device/sound";
import { usePassing } from "../../../ui/timers";
import { tintOf } from "../../../ui/tint";
import { Jar } from "../art/Jar";
import { Bugs } from "../Bugs";
import { FoulSheet } from "../fouls";
import { ScrollingList } from "../ScrollingList";
import { Team } from "../Team";
import { useClueLanguage } from "../turn/Clues";
import { StoppedClue } from "../turn/notes";
import { WorkingOut } from "../turn/WorkingOut";
import { Appeal } from "./Appeal";

interface Props {
  game: WhotzView;
  review: ReviewView;
}

/** After the turn: every set with its sum worked out, and a last chance to strike or appeal. */
export function Review({ game, review }: Props) {
  const { at, play } = useMatch();
  const [striking, setStriking] = useState<number | null>(null);
  const lang = useClueLanguage(game);
  // Pictures leave a team nothing to strike from its own score.
  const mayStrike = (seat: number) => !game.in_pictures || at(seat).team !== game.team;
  const judge = review.judges.find((seat) => at(seat).mine && mayStrike(seat));
  useTune(game.turn_score ? "brew" : "call", game.turn);

  function strike(hand: number, foul: Foul | null) {
    if (judge !== undefined) play(judge, { type: "Strike", hand, foul });
  }

  return (
    <div class="review">
      <div class="catch" data-tint={tintOf(game.team)}>
        <Team
          game={game}
          moodOf={() => (game.turn_score ? "cheering" : "shrugging")}
          moment={game.turn_score}
        />
        <div class="jar">
          <Jar team={game.team} bugs={game.turn_score} />
          <b aria-hidden="true">{game.turn_score}</b>
        </div>
      </div>
      {review.out_of_pictures && <p class="news">{t("pictures.all_used")}</p>}
      <ScrollingList refocus label={t("whotz.sets")}>
        {review.sets.map((set) => (
          <li key={set.hand} class="paper" data-scores={outcomeOf(set) === "guessed" || undefined}>
            <div class="set-sum">
              <Bugs
                tiles={set.tiles}
                operation={game.operation}
                total={set.total}
                dots={game.settings.dots}
              />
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
            <b class="set-outcome">{t(`outcome.${outcomeOf(set)}`, { count: set.tiles.length })}</b>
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
            {set.stopped && <Appeal game={game} review={review} set={set} />}
          </li>
        ))}
      </ScrollingList>
      <Agreement game={game} review={review} />
      {striking !== null && (
        <FoulSheet onClose={() => setStriking(null)} onPick={(foul) => strike(striking, foul)} />
      )}
    </div>
  );
}

function Agreement({ game, review }: Props) {
  const { at, play } = useMatch();
  const { name, mine, seat } = at(game.describer);
  const { appeal_awaited, until_ms, deciders } = review;
  if (review.sets.some((set) => set.appeal === "open")) {
    const others = review.host_decides ? "whotz.team_decides" : "whotz.opponents_decide";
    return <p class="paper">{t(deciders.length > 0 ? others : "whotz.host_decides")}</p>;
  }
  const lastCall = appeal_awaited ? until_ms : null;
  const { agreeing: able } = review;
  const judge = able.includes(seat) && mine ? seat : able.find((each) => at(each).mine);
  // On a shared screen one tap speaks for the describer and the judge.
  const agreeing = new Set<number>();
  if (appeal_awaited && mine) agreeing.add(seat);
  if (judge !== undefined && lastCall === null) agreeing.add(judge);

  function agree() {
    for (const each of agreeing) play(each, { type: "Agree", turn: game.turn });
  }

  return (
    <>
      {lastCall !== null && <LastCall name={name} untilMs={lastCall} />}
      {agreeing.size > 0 ? (
        <Button big tone="green" icon="tick" onPress={agree}>
          {t("whotz.agree")}
        </Button>
      ) : (
        lastCall === null && <p class="paper">{t("whotz.judges")}</p>
      )}
    </>
  );
}

function LastCall({ name, untilMs }: { name: string; untilMs: number }) {
  const gameMs = useGameClock();
  const left = usePassing(() => Math.max(1, Math.ceil((untilMs - gameMs()) / 1000)));
  return (
    <p class="paper" role="status">
      {t("whotz.last_call", { name })} <b aria-hidden="true">{seconds(left)}</b>
    </p>
  );
}

function outcomeOf({ struck, appeal, outcome }: SetView): SetView["outcome"] {
  if (appeal === "won") return "guessed";
  return struck ? "foul" : outcome;
}
