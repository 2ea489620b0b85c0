import "./Practice.css";
import { useRef, useState } from "preact/hooks";
import { CardFace } from "../../../art/brewing/CardFace";
import { isStill } from "../../../art/motion";
import { Pointer } from "../../../art/Pointer";
import { t } from "../../../locales/words";
import { latest, type Seated, useMatch } from "../../../net/session";
import type { Ingredient, PracticeView, Verdict } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { useTune } from "../../../ui/device/sound";
import { useSurroundings } from "../../../ui/life/surroundings";
import { GameFrame } from "../../../ui/table/GameFrame";
import { useFresh } from "../../../ui/timers";
import { Brewing } from "../scene/Brewing";
import { Company } from "../scene/Company";
import { useHurry } from "../scene/hurrying";
import { growingBlock } from "../table/arrangements";
import { Board } from "../table/Board";
import { cardLabel, Pile, Potions } from "../table/cards";
import { usePracticeNews } from "../table/news";
import { PlayerScores } from "../table/PlayerScores";
import { OwnRule, Worked } from "../table/Worked";
import { WorkedSum } from "../table/WorkedSum";

const STUCK_MS = 5000;

export function Practice({ game }: { game: PracticeView }) {
  const { match, seats, at, moves, play } = useMatch();
  const { table, turn, phase, verdict, opened, guide } = game;
  const active = at(game.active);
  const standsIn = !active.bot && match.bots.includes(active.seat);
  const judged = phase.type === "Lingering" ? verdict : null;
  // Somebody out of turn taps as themselves, so that the refusal can say why.
  const tapper = active.mine ? active : seats.find((player) => player.mine);
  const claimed = latest(moves, "Claim")?.slot;
  const news = usePracticeNews(game);
  const mover = phase.type === "Turning" ? game.active : undefined;
  const onShow = phase.type === "Lingering";
  const { byBot, hurried, justTapped } = useHurry({ table, turn, mover, onShow }, ".practice");
  const show = useShow(game, hurried);
  // A child who has not moved for a while is shown what to do, though never which potion.
  const thinking = useFresh(`${turn}/${opened.length}`, STUCK_MS);
  const firstTry = useSurroundings().untaught && turn === 0;
  const stuck = (firstTry || !thinking) && active.mine && phase.type === "Turning";
  const mayClaim = game.may.includes("claim");
  const pointed = game.places.findIndex(
    (lies, place) => lies && opened.every((each) => each.place !== place),
  );
  useTune(
    judged ? (judged.flaw ? "miss" : "brew") : opened.length ? "plop" : null,
    `${turn}/${opened.length}/${!judged}`,
  );

  function flip(place: number) {
    const open = opened.some((each) => each.place === place);
    if (tapper && !open && phase.type === "Turning" && !byBot && !justTapped())
      play(tapper.seat, { type: "Flip", turn, place });
  }

  function claim(slot: number) {
    if (tapper && phase.type === "Turning" && !byBot)
      play(tapper.seat, { type: "Claim", turn, slot });
  }

  const places = game.places.map((lies, place) => {
    const card = opened.find((each) => each.place === place)?.card;
    const reminder = game.reminders.find((each) => each.place === place)?.card;
    const turning = moves.some((move) => move.type === "Flip" && move.place === place);
    return (
      lies && (
        <button
          type="button"
          class="board-card"
          data-refocus
          aria-label={card ? cardLabel(card) : faceDownLabel(place, reminder)}
          data-lifted={card !== undefined || turning || undefined}
          onClick={() => flip(place)}
        >
          <CardFace key={card ? "up" : "down"} card={card} />
          {reminder && (
            <span class="reminder">
              <CardFace card={reminder} />
            </span>
          )}
          {stuck && !mayClaim && place === pointed && <Pointer />}
        </button>
      )
    );
  });

  return (
    <GameFrame
      prompt={
        standsIn && phase.type === "Turning"
          ? t("practice.stand_in", { name: active.name })
          : prompt(game, active)
      }
      news={news}
      about={active}
      beaming={judged?.flaw === null}
      awaited={phase.type === "Turning" ? active : undefined}
      scores={<PlayerScores table={table} players={seats} active={game.active} />}
    >
      <div
        class="practice"
        data-on-show={onShow || undefined}
        data-nudging={(stuck && mayClaim) || undefined}
        data-theirs={(!active.mine && tapper !== undefined) || undefined}
      >
        <Potions
          slots={table.slots}
          lit={judged?.flaw ? [judged.slot] : claimed === undefined ? [] : [claimed]}
          hinted={guide?.slots}
          recipes={game.recipes}
          onPress={claim}
        />
        <div class="stage" data-brewed={Boolean(show) || undefined}>
          <div
            class="stage-sum"
            data-bare={(!verdict && !guide?.rule.dots && guide?.total == null) || undefined}
          >
            {verdict ? (
              <Worked verdict={verdict} />
            ) : (
              <WorkedSum
                cards={opened.map((each) => each.card)}
                operation={table.operation}
                total={guide?.total ?? null}
                counting={guide?.rule.dots}
              />
            )}
            {!verdict && <OwnRule guide={guide} />}
          </div>
          <Company
            players={seats}
            moment={{ table, mover, verdict: judged }}
            added={opened}
            away={Boolean(show)}
          />
          <div class="stage-action">
            {active.mine && mayClaim ? (
              <Button
                key="end"
                tone="gold"
                icon="next"
                class="end-turn"
                onPress={() => play(active.seat, { type: "EndTurn", turn })}
              >
                {t("practice.end_turn")}
                {firstTry && !thinking && <Pointer />}
              </Button>
            ) : byBot && !hurried ? (
              <Button key="hurry" class="hurry">
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M3 6v12l8-6zM13 6v12l8-6z" fill="currentColor" />
                </svg>
                {t("practice.hurry")}
              </Button>
            ) : (
              <Pile left={table.cards_left} />
            )}
          </div>
        </div>
        <Board
          arrange={(size) => growingBlock(places.length, size)}
          places={places}
          onDrop={active.mine && game.may.includes("flip") ? flip : undefined}
        >
          {show && <Brewing key={show.turn} {...show} />}
        </Board>
      </div>
    </GameFrame>
  );
}

/** A brew's show outlasts its turn, until it is done or tapped away, or a card is turned. */
function useShow({ turn, phase, verdict }: PracticeView, hurried: boolean) {
  const [over, setOver] = useState<number>();
  const brew = useRef<{ turn: number; verdict: Verdict; places: readonly number[] } | null>(null);
  if (!verdict || verdict.flaw || hurried) brew.current = null;
  else if (phase.type === "Lingering") brew.current = { turn, verdict, places: phase.opened };
  else if (isStill() || over === brew.current?.turn) brew.current = null;
  const shown = brew.current;
  return shown && { ...shown, onDone: () => setOver(shown.turn) };
}

function faceDownLabel(place: number, reminder?: Ingredient): string {
  return reminder
    ? t("card.reminded", { place: place + 1, card: cardLabel(reminder) })
    : t("card.face_down", { place: place + 1 });
}

function prompt({ phase, verdict, may, opened }: PracticeView, { name, mine }: Seated): string {
  if (phase.type === "Lingering") {
    const brewed = verdict && !verdict.flaw;
    return brewed
      ? t("practice.brewed", { name, count: verdict.potion.points })
      : t("practice.remember");
  }
  if (!mine) return t("practice.theirs", { name });
  if (may.includes("claim"))
    return t(may.includes("flip") ? "practice.choose" : "practice.last", { name });
  return t(opened.length ? "practice.second" : "practice.first", { name });
}
