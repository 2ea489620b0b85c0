import "./Results.css";
import { useEffect, useRef } from "preact/hooks";
import { charmOf } from "../art/brewing/charms";
import { Bottle } from "../art/brewing/potions";
import { Confetti } from "../art/Confetti";
import { Figure } from "../art/creatures/Figure";
import { playedIn } from "../games/catalogue";
import { listed, t } from "../locales/words";
import { useChildren } from "../net/family";
import { type Seated, useMatch, useSession } from "../net/session";
import type { Ending, MatchView } from "../protocol";
import { ShelfButton } from "../shelf/ShelfButton";
import type { Shelved } from "../shelf/shelved";
import { Button, TapGuard } from "../ui/controls/Button";
import { HomeButton } from "../ui/controls/HomeButton";
import { useTune } from "../ui/device/sound";
import { useReadAloud } from "../ui/device/speech";
import { useSurroundings } from "../ui/life/surroundings";
import { useMoreSign } from "../ui/pieces/more";
import { goTo, pathQuery } from "../ui/place";
import { SitIn } from "../ui/table/SitIn";
import { tintOf } from "../ui/tint";

const CROWD = 3;

export function Results({ ending, shelved }: { ending: Ending; shelved: Shelved }) {
  const { match, at, seats } = useMatch();
  const { standings } = match;
  const { teams, together, Ending: HowItEnded } = playedIn(match).game;
  const inTeams = teams !== null;
  const sideName = (side: number) =>
    together ? listed(seats.map(({ name }) => name)) : teams ? teams.name(side) : at(side).name;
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
        <HowItEnded ending={ending} />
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
                  <Figure
                    key={seat}
                    creature={at(seat).creature}
                    mood="cheering"
                    hat={won ? "crown" : undefined}
                  />
                ))}
              </div>
              <div class="plinth">
                <h2>
                  <bdi translate={inTeams}>{sideName(index)}</bdi>
                  <b class="final-score">{side.score}</b>
                </h2>
                {side.seats.map((seat) => (
                  <Praised
                    key={seat}
                    shelved={shelved}
                    player={at(seat)}
                    named={inTeams || side.seats.length > 1}
                  />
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
  const { onward } = useSurroundings();
  const grownUps = useChildren().flatMap(({ id, grown_up }) => (grown_up ? [id] : []));
  const child = seats.find(({ mine, child }) => mine && child && !grownUps.includes(child))?.child;
  if (classroom) return <>{classroom.afterGame}</>;
  const home = <HomeButton />;
  if (onward)
    return (
      <>
        {home}
        {onward}
      </>
    );
  return (
    <>
      {home}
      {child && (
        <Button icon="map" label={t("shelf.path")} onPress={() => goTo(pathQuery(child))} />
      )}
      {playedIn(match).game.potionsOf && seats.some((each) => each.mine) && (
        <ShelfButton child={child ?? undefined} wordless />
      )}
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

/** Only a player's own device is told their best. A first score has beaten nothing. */
function isNewBest({ standings }: MatchView, { seat, best_before }: Seated): boolean {
  const score = standings.sides.find((side) => side.seats.includes(seat))?.score ?? 0;
  return score > (best_before ?? score);
}

function praiseOf({ standings }: MatchView, { seat }: Seated): string {
  const praise = standings.praise[seat];
  return praise ? t(`merit.${praise.merit}`, { count: praise.count }) : "";
}

function headline(match: MatchView, sideName: (side: number) => string): string {
  const { sides, winners } = match.standings;
  const { teams, together } = playedIn(match).game;
  if (together) return together(sides[0]?.score ?? 0, match.standings.ending);
  const names = listed(winners.map(sideName));
  if (teams && sides.length === 1) return teams.together(sides[0]?.score ?? 0);
  if (winners.length === 1) return teams ? teams.won(names) : t("results.winner", { names });
  return winners.length === sides.length ? t("results.everyone") : t("results.shared", { names });
}

function Praised({ player, named, shelved }: { player: Seated; named: boolean; shelved: Shelved }) {
  const { match } = useMatch();
  const potions = playedIn(match).game.potionsOf?.(match.game, player.seat) ?? [];
  const had = shelved.get(player.child);
  const added = new Set(potions.map(charmOf).filter((each) => had?.includes(each) === false)).size;
  return (
    <div class="praised">
      {named && <bdi translate={false}>{player.name}</bdi>}
      <p>{praiseOf(match, player)}</p>
      {isNewBest(match, player) && !named && <b class="new-best">{t("shelf.new_best")}</b>}
      {added > 0 && <b class="new-potions">{t("shelf.new", { count: added })}</b>}
      {potions.length > 0 && (
        <div class="shelf">
          {potions.map((potion) => (
            <span data-new={had?.includes(charmOf(potion)) === false || undefined}>
              <Bottle potion={potion} />
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
