import "./Results.css";
import { useEffect, useRef } from "preact/hooks";
import { Confetti } from "../art/Confetti";
import { Figure } from "../art/Figure";
import { Bottle } from "../art/potions";
import { WorkedSum } from "../games/numerus/table/WorkedSum";
import { useBest } from "../games/whotz/best";
import { teamName } from "../games/whotz/teams";
import { listed, t } from "../locales/words";
import { type Seated, useMatch, useSession } from "../net/session";
import type { Ending, MatchView } from "../protocol";
import { useNewBest } from "../shelf/keeping";
import { ShelfButton } from "../shelf/ShelfButton";
import { Button, TapGuard } from "../ui/controls/Button";
import { useTune } from "../ui/device/sound";
import { useReadAloud } from "../ui/device/speech";
import { useMoreSign } from "../ui/pieces/more";
import { goTo } from "../ui/place";
import { SitIn } from "../ui/table/SitIn";
import { tintOf } from "../ui/tint";

const CROWD = 3;

export function Results({ ending }: { ending: Ending }) {
  const { match, at, seats } = useMatch();
  const { game, standings } = match;
  const inTeams = game.type === "WhotzView";
  const sideName = (side: number) => (inTeams ? teamName(side) : at(side).name);
  const missed = game.phase.type === "Over" ? game.phase.missed : null;
  const best = useBest();
  const title = headline(match, sideName);
  const heading = useRef<HTMLHeadingElement>(null);
  const sides = useRef<HTMLUListElement>(null);
  useMoreSign(sides, standings.sides.length);
  useTune("fanfare", match.number);
  useReadAloud(
    [title, ...seats.flatMap((each) => (each.mine ? [each.name, praiseOf(match, each)] : []))].join(
      "\n",
    ),
  );
  // So that a screen reader tells of the end, wherever it was.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <main class="results">
      <Confetti />
      <header>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <p>{standings.sides.length === 1 ? againstBest(match, best) : t(`ending.${ending}`)}</p>
        {missed && <WorkedSum cards={missed.cards} total={missed.potion.number} />}
      </header>
      <ul
        ref={sides}
        class="sides"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        aria-label={t("score.title")}
        data-crowded={seats.length > CROWD || undefined}
      >
        {standings.sides.map((side, index) => {
          const won = standings.winners.includes(index);
          return (
            <li key={side.seats[0]} data-tint={tintOf(index)} data-winner={won || undefined}>
              <div class="cheering" style={{ "--turn": Math.min(index, 5) }}>
                {side.seats.map((seat) => (
                  <Figure key={seat} creature={at(seat).creature} cheering crowned={won} />
                ))}
              </div>
              <div class="plinth">
                <h2>
                  <bdi translate={inTeams}>{sideName(index)}</bdi>
                  <b class="final-score">{side.score}</b>
                </h2>
                {side.seats.map((seat) => (
                  <Praised key={seat} player={at(seat)} named={inTeams} />
                ))}
              </div>
            </li>
          );
        })}
      </ul>
      <footer>
        <TapGuard subject="results">
          <WhatNext />
        </TapGuard>
      </footer>
    </main>
  );
}

function WhatNext() {
  const { view, send, classroom } = useSession();
  const { match, seats } = useMatch();
  if (classroom) return <>{classroom.afterGame}</>;
  return (
    <>
      <Button icon="home" label={t("home.go")} onPress={() => goTo("")} />
      {match.game.type !== "WhotzView" && seats.some((each) => each.mine) && <ShelfButton />}
      <SitIn />
      {view.host && (
        <Button onPress={() => send({ type: "ToLobby" })}>{t("results.change")}</Button>
      )}
      {view.may_play_again ? (
        <Button big tone="green" icon="again" onPress={() => send({ type: "Start" })}>
          {t("results.again")}
        </Button>
      ) : (
        <p>{t("results.waiting")}</p>
      )}
    </>
  );
}

function praiseOf({ standings }: MatchView, { seat }: Seated): string {
  const praise = standings.praise[seat];
  return praise ? t(`merit.${praise.merit}`, { count: praise.count }) : "";
}

function headline({ game, standings }: MatchView, sideName: (side: number) => string): string {
  const { sides, winners } = standings;
  const names = listed(winners.map(sideName));
  if (sides.length === 1) return t("results.together", { count: sides[0]?.score ?? 0 });
  if (winners.length === 1)
    return t(game.type === "WhotzView" ? "results.team" : "results.winner", { names });
  return winners.length === sides.length ? t("results.everyone") : t("results.shared", { names });
}

function againstBest({ standings }: MatchView, best: number | null): string {
  const finished = standings.ending === "turns";
  if (best === null)
    return t(finished ? "results.first_best" : `ending.${standings.ending ?? "stopped"}`);
  const beaten = finished && (standings.sides[0]?.score ?? 0) > best;
  return t(beaten ? "results.new_best" : "results.best", { best });
}

function Praised({ player, named }: { player: Seated; named: boolean }) {
  const { match } = useMatch();
  const { game } = match;
  const potions = game.type === "WhotzView" ? [] : (game.table.shelves[player.seat]?.potions ?? []);
  return (
    <div class="praised">
      {named && <bdi translate={false}>{player.name}</bdi>}
      <p>{praiseOf(match, player)}</p>
      {useNewBest(player) && !named && <b class="new-best">{t("shelf.new_best")}</b>}
      {potions.length > 0 && (
        <div class="shelf">
          {potions.map((potion) => (
            <Bottle potion={potion} />
          ))}
        </div>
      )}
    </div>
  );
}
