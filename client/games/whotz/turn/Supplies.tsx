import "./Supplies.css";
import { Art } from "../../../art/Art";
import type { Mood } from "../../../art/creatures/Figure";
import { t } from "../../../locales/words";
import { type Seated, useGameClock } from "../../../net/session";
import type { HandView } from "../../../protocol";
import { range } from "../../../range";
import { useTune } from "../../../ui/device/sound";
import { useFresh, usePassing } from "../../../ui/timers";
import { tintOf } from "../../../ui/tint";
import { Bag } from "../art/Bag";
import { Bug } from "../art/Bug";
import { CountCard, Die } from "../art/counts";
import { Jar } from "../art/Jar";
import { SandGlass } from "../art/SandGlass";
import { SIGNS } from "../signs";
import { Team } from "../Team";
import type { TurnProps } from "./props";

const REACTION_MS = 1400;
const LAST_S = 5;

/** On the lawn, for all to see: the sand glass, the card or die, the bag, the team and its jar. */
export function Supplies({ game, hand }: TurnProps) {
  const Count = game.settings.source === "die" ? Die : CountCard;
  const caught = hand.last?.outcome === "guessed" ? hand.last.count : 0;
  const misses = `${hand.guesses[hand.guesses.length - 1]?.total}/${hand.stuck.length}`;
  const justDrawn = useFresh(hand.hand, REACTION_MS);
  const justMissed = useFresh(misses, REACTION_MS) && hand.guesses.length + hand.stuck.length > 0;

  function moodOf({ seat }: Seated): Mood {
    if (justDrawn && hand.last) return caught ? "cheering" : "shrugging";
    const describes = seat === game.describer;
    if (justMissed && !describes) return "shrugging";
    const guessing = game.typed ? hand.clues_given > 0 : hand.total_known;
    if (describes) return guessing ? "waving" : "thinking";
    return guessing ? "thinking" : "watching";
  }

  return (
    <div class="supplies" data-tint={tintOf(game.team)}>
      {hand.until_ms === null ? (
        <CardsPlayed hand={hand} />
      ) : (
        <Timer sinceMs={hand.since_ms} untilMs={hand.until_ms} />
      )}
      <div class="draw">
        {!game.settings.topic &&
          game.settings.tables.length + game.settings.handfuls.length === 0 && (
            <span
              key={hand.hand}
              class="supply turned"
              role="img"
              aria-label={t("whotz.drawn", { count: hand.count })}
            >
              <Count count={hand.count} />
            </span>
          )}
        <span class="supply bag">
          <Bag />
          <Arm key={hand.hand} />
          <span class="operation" role="img" aria-label={t(`operation.${game.operation}`)}>
            {SIGNS[game.operation]}
          </span>
        </span>
      </div>
      <Team game={game} moodOf={moodOf} moment={hand.hand} />
      <div class="jar" role="img" aria-label={t("whotz.caught", { count: game.turn_score })}>
        <Jar team={game.team} bugs={game.turn_score} />
        {justDrawn &&
          range(1, caught).map((bug) => (
            <span key={`${hand.hand}/${bug}`} class="crawler" style={{ "--nth": bug }}>
              <Bug shell={game.turn_score - bug} />
            </span>
          ))}
        <b key={game.turn_score}>{game.turn_score}</b>
      </div>
    </div>
  );
}

/** The describer's, dipping into the bag. */
function Arm() {
  return (
    <Art width={100} height={100} class="arm">
      <path d="M96 6L62 16" stroke="var(--tint-shade)" stroke-width="16" />
      <path d="M56 18v.1" stroke="var(--paper)" stroke-width="20" />
    </Art>
  );
}

/** In place of the glass: a little card for each, turned as it is played. */
function CardsPlayed({ hand }: { hand: HandView }) {
  const [card, cards] = [hand.sets_played + 1, hand.cards ?? 0];
  return (
    <p class="cards-played" style={{ "--across": Math.ceil(Math.sqrt(cards)) }}>
      <span class="spoken">{t("whotz.cards_played", { card, cards })}</span>
      {range(1, cards).map((each) => (
        <i key={each} data-played={each <= card || undefined} />
      ))}
    </p>
  );
}

/** A turn is two runs of the glass, which is seen to turn over between them. */
function Timer({ sinceMs, untilMs }: { sinceMs: number; untilMs: number }) {
  const gameMs = useGameClock();
  const count = usePassing(() => Math.ceil(Math.max(0, untilMs - gameMs()) / 1000));
  const runsLeft = (count * 1000) / ((untilMs - sinceMs) / 2);
  const turned = runsLeft <= 1;
  useTune(count <= LAST_S ? "tap" : null, count);
  return (
    <div role="timer" aria-label={t("time.left", { count })}>
      <span class="supply" data-turned={turned || undefined}>
        <SandGlass left={Math.min(1, turned ? runsLeft : runsLeft - 1)} />
      </span>
      <span class="seconds" data-last={count <= LAST_S || undefined}>
        {count}
      </span>
    </div>
  );
}
