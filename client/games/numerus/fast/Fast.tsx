import "./Fast.css";
import { useEffect } from "preact/hooks";
import { t } from "../../../locales/words";
import { latest, type Playing, useMatch, useSession } from "../../../net/session";
import type { FastView } from "../../../protocol";
import { Button, TapGuard } from "../../../ui/controls/Button";
import { type Tune, useTune } from "../../../ui/device/sound";
import { GameFrame } from "../../../ui/table/GameFrame";
import { TimeBar } from "../../../ui/table/TimeBar";
import { Brewing } from "../scene/Brewing";
import { Company } from "../scene/Company";
import { useHurry } from "../scene/hurrying";
import { fromTheMiddle, ROOMY_PLACES } from "../table/arrangements";
import { Board } from "../table/Board";
import { Pile, Potions } from "../table/cards";
import { useFastNews } from "../table/news";
import { PlayerScores } from "../table/PlayerScores";
import { Worked } from "../table/Worked";
import { WorkedSum } from "../table/WorkedSum";
import { useCalls } from "./calling";
import { Pads } from "./Pads";
import { RacedCard } from "./RacedCard";

export function Fast({ game }: { game: FastView }) {
  const { view } = useSession();
  const playing = useMatch();
  const { seats, at, moves, play } = playing;
  const { call } = useCalls(game);
  const { phase, floor, table } = game;
  const mine = seats.filter((each) => each.mine);
  // With one player here there is no doubt who tapped a potion, so that calls it too.
  const alone = mine.length === 1 ? mine[0] : undefined;
  const showing = phase.type === "Showing" ? phase : null;
  const caller = showing ? at(showing.caller) : undefined;
  const leader = game.leader !== null && table.cards_left > 0 ? at(game.leader) : undefined;
  const picked = showing ? (latest(moves, "Pick")?.places ?? showing.picked) : [];
  const lastCall = phase.type === "Looking" && table.cards_left === 0 ? phase : null;
  const timed = showing ?? lastCall;
  const called = table.slots.flatMap((potion, slot) =>
    showing && potion?.number === showing.number ? [slot] : [],
  );
  const news = useFastNews(game);
  const revealing = phase.type === "Revealing" ? phase : null;
  const moment = { table, mover: caller?.seat, verdict: revealing?.verdict };
  useHurry({ ...moment, turn: floor, onShow: revealing !== null }, ".board, .company");
  useTune(tuneOf(game), phase.type === "Looking" ? table.cards_left : `${floor}/${phase.type}`);

  // A player who called with a key goes on from the cards.
  const floorHere = caller?.mine ? floor : null;
  useEffect(() => {
    if (floorHere !== null) document.querySelector<HTMLElement>(".board-card")?.focus();
  }, [floorHere]);

  function pick(seat: number, place: number) {
    const places = picked.includes(place)
      ? picked.filter((each) => each !== place)
      : [...picked, place];
    play(seat, { type: "Pick", floor, places });
  }

  const places = game.places.map(
    (card, place) =>
      card && (
        <RacedCard
          card={card}
          picked={picked.includes(place)}
          onPick={caller?.mine ? () => pick(caller.seat, place) : undefined}
        />
      ),
  );

  return (
    <GameFrame
      prompt={prompt(game, playing, view.setup.numerus.fair)}
      about={phase.type === "Revealing" ? at(phase.verdict.seat) : caller}
      news={news}
      beaming={phase.type === "Revealing" && !phase.verdict.flaw}
      awaited={phase.type === "Looking" && game.leader_deals ? leader : caller}
      scores={
        <PlayerScores
          table={table}
          players={seats.filter((each) => !each.mine)}
          active={caller?.seat}
        />
      }
    >
      <div
        class="fast"
        data-shrunk={places.length > ROOMY_PLACES || undefined}
        data-pads={Math.min(2, mine.length)}
      >
        <div class="fast-potions">
          <Company
            players={mine.length > 1 ? seats.filter((each) => !each.mine) : seats}
            moment={moment}
            added={picked.flatMap((place) => {
              const card = game.places[place];
              return card ? [{ place, card }] : [];
            })}
            away={revealing !== null}
          />
          <Potions
            slots={table.slots}
            lit={called}
            recipes={game.guides.some(({ rule }) => rule.level === "colour")}
            onPress={alone && ((slot) => showing?.caller !== alone.seat && call(alone, slot))}
          />
          {leader?.mine ? (
            <TapGuard subject={table.cards_left}>
              <Button
                tone="gold"
                class="deal"
                label={t("fast.deal")}
                off={phase.type !== "Looking"}
                onPress={() => play(leader.seat, { type: "Deal", cards_left: table.cards_left })}
              >
                <Pile left={table.cards_left} />
                {t("fast.deal")}
              </Button>
            </TapGuard>
          ) : (
            <Pile left={table.cards_left} />
          )}
        </div>
        <Board
          arrange={(size) => fromTheMiddle(places.length, game.most_places, size)}
          places={places}
          onDrop={
            caller?.mine ? (place) => picked.includes(place) || pick(caller.seat, place) : undefined
          }
        >
          {timed?.until_ms && <TimeBar sinceMs={timed.since_ms} untilMs={timed.until_ms} />}
          {caller?.mine && <Tally game={game} seat={caller.seat} picked={picked} />}
          {revealing && (
            <Brewing key={floor} verdict={revealing.verdict} places={revealing.places}>
              <Worked verdict={revealing.verdict} />
            </Brewing>
          )}
        </Board>
        <Pads game={game} picked={picked} moment={moment} />
      </div>
    </GameFrame>
  );
}

/** For a caller with help: the picked cards' dots, and with hints their total. */
function Tally({
  game,
  seat,
  picked,
}: {
  game: FastView;
  seat: number;
  picked: readonly number[];
}) {
  const guide = game.guides.find((each) => each.seat === seat);
  const cards = picked.flatMap((place) => game.places[place] ?? []);
  if (!guide || cards.length === 0 || !(guide.rule.dots || guide.total !== null)) return null;
  return (
    <div class="tally">
      <WorkedSum cards={cards} operation={game.table.operation} total={guide.total} counting />
    </div>
  );
}

function tuneOf({ phase }: FastView): Tune | null {
  if (phase.type === "Revealing") return phase.verdict.flaw ? "miss" : "brew";
  if (phase.type === "Showing") return "call";
  return phase.type === "Looking" ? "card" : null;
}

function prompt(game: FastView, { at, seats }: Playing, fair: boolean): string {
  const { phase, table, leader } = game;
  const mine = seats.filter((each) => each.mine);
  // With fair play a call may wait, and the others go on looking meanwhile.
  if (phase.type === "Calling" && !fair) return t("fast.called");
  if (phase.type === "Calling" && phase.calls.length === mine.length && phase.calls.length > 0)
    return t("fast.on_its_way");
  if (phase.type === "Showing") {
    const { name, mine } = at(phase.caller);
    return t(mine ? "fast.show" : "fast.showing", { name, number: phase.number });
  }
  if (phase.type === "Revealing") {
    const { seat, flaw, potion } = phase.verdict;
    return flaw
      ? t("fast.go_on")
      : t("practice.brewed", { name: at(seat).name, count: potion.points });
  }
  const silenced = mine.length > 0 && mine.every(({ seat }) => game.silent.includes(seat));
  if (table.cards_left === 0) return t(silenced ? "fast.silenced" : "fast.last_call");
  if (mine.length === 0) return t("fast.watch");
  const sumPossible = game.places.filter(Boolean).length > 1;
  const task = t(silenced ? "fast.silenced" : sumPossible ? "fast.look" : "fast.dealing");
  if (leader === null) return task;
  const { name } = at(leader);
  return `${game.leader_deals ? t("fast.leader", { name }) : t("fast.game_deals")} ${task}`;
}
