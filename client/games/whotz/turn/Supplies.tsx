import "./Supplies.css";
import { Art } from "../../../art/Art";
import { t } from "../../../locales/words";
import { useGameClock } from "../../../net/session";
import { usePassing } from "../../../ui/timers";
import { BagShapes, Bug, CountCard, Die, SandGlassShapes } from "../art/garden";
import { SIGNS } from "../Bugs";
import type { TurnProps } from "./props";

/** What everybody may see: the sand glass, the card or die, the bag, the sign and the bugs caught. */
export function Supplies({ game, hand }: TurnProps) {
  const Count = game.settings.source === "die" ? Die : CountCard;
  return (
    <div class="supplies">
      {hand.until_ms === null ? (
        <p>
          {t("whotz.cards_played", {
            card: hand.sets_played + 1,
            cards: hand.cards ?? 0,
          })}
        </p>
      ) : (
        <SandGlass sinceMs={hand.since_ms} untilMs={hand.until_ms} />
      )}
      <div>
        <span
          key={hand.hand}
          class="supply turned"
          role="img"
          aria-label={t("whotz.drawn", { count: hand.count })}
        >
          <Count count={hand.count} />
        </span>
        <span class="supply">
          <Art width={100} height={100}>
            <BagShapes />
          </Art>
        </span>
        <span class="operation" role="img" aria-label={t(`operation.${game.operation}`)}>
          {SIGNS[game.operation]}
        </span>
      </div>
      <div role="img" aria-label={t("whotz.caught", { count: game.turn_score })}>
        <span class="supply">
          <Bug shell={game.team} />
        </span>
        <b key={game.turn_score}>{game.turn_score}</b>
      </div>
    </div>
  );
}

/** A turn is two runs of the glass, which is seen to turn over between them. */
function SandGlass({ sinceMs, untilMs }: { sinceMs: number; untilMs: number }) {
  const gameMs = useGameClock();
  const leftMs = usePassing(() => Math.max(0, untilMs - gameMs()));
  const runsLeft = leftMs / ((untilMs - sinceMs) / 2);
  const turned = runsLeft <= 1;
  const count = Math.ceil(leftMs / 1000);
  return (
    <div role="timer" aria-label={t("time.left", { count })}>
      <span class="supply" data-turned={turned || undefined}>
        <Art width={100} height={100}>
          <SandGlassShapes left={turned ? runsLeft : runsLeft - 1} />
        </Art>
      </span>
      <span class="seconds">{count}</span>
    </div>
  );
}
