import "./Turn.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { LastSet, Peek, WhotzView } from "../../../protocol";
import { range } from "../../../range";
import { Button } from "../../../ui/controls/Button";
import { useTune } from "../../../ui/device/sound";
import { useReadAloud } from "../../../ui/device/speech";
import { useMoreSign } from "../../../ui/pieces/more";
import { useFresh } from "../../../ui/timers";
import { HiddenBug } from "../art/garden";
import { Bugs, SIGNS } from "../Bugs";
import { FoulButton } from "../fouls";
import { Clues } from "./Clues";
import { DescriberControls, GuesserControls } from "./controls";
import { Note } from "./notes";
import type { TurnProps } from "./props";
import { Supplies } from "./Supplies";

const NEWS_MS = 2200;
const LONG_TOTAL = 99_999;

/** While the sand runs. */
export function Turn(props: TurnProps) {
  const { game, hand } = props;
  const { seats } = useMatch();
  const [peeking, setPeeking] = useState(false);
  const opponent = seats.find((player) => player.mine && player.team !== game.team);
  const { typed } = game;
  const guesses = hand.role === "guesser" && typed;
  const foul = hand.role !== "describer" && opponent && (
    <FoulButton seat={opponent.seat} hand={hand.hand} small={guesses} />
  );
  const peek = hand.role === "describer" || peeking ? hand.peek : null;
  const idle = hand.role === "watcher" || (hand.role === "guesser" && !typed && !opponent);
  const notes = useRef<HTMLDivElement>(null);
  useMoreSign(notes, hand);
  useTune(hand.last?.outcome === "guessed" ? "brew" : "card", hand.hand);
  return (
    <div class="turn" data-idle={idle || undefined}>
      <Supplies {...props} />
      <div
        class="hand"
        data-count={hand.count}
        data-typed={typed || undefined}
        data-ideas={peek?.ideas.length || undefined}
        data-peeks={peek ? true : undefined}
      >
        <div role="status">{hand.last && <News key={hand.hand} last={hand.last} />}</div>
        <div class="hand-held">
          {peek ? (
            <Bugs key={hand.hand} tiles={peek.tiles} operation={game.operation} />
          ) : (
            hand.clues.length === 0 && (
              <p key={hand.hand} class="bugs" role="img" aria-label={t("whotz.hidden_tiles")}>
                {range(1, hand.count).map((tile) => (
                  <>
                    {tile > 1 && <span>{SIGNS[game.operation]}</span>}
                    <span class="bug">
                      <HiddenBug />
                    </span>
                  </>
                ))}
              </p>
            )
          )}
          {peek && peek.total !== null && (
            <p class="hand-total" data-long={peek.total > LONG_TOTAL || undefined}>
              {peek.total}
            </p>
          )}
        </div>
        {peek && peek.wrong_total !== null && (
          <p role="status" key={peek.wrong_total} class="try-again">
            {t("whotz.try_again", { total: peek.wrong_total })}
          </p>
        )}
        <div ref={notes} class="hand-notes" aria-live="polite">
          <Note hand={hand} typed={typed} />
        </div>
        {typed && <Clues {...props} />}
        <p class="spoken" aria-live="polite">
          {hand.role === "describer" && hand.peek && held(hand.peek, game)}
        </p>
      </div>
      <div class="controls" tabIndex={-1} data-refocus>
        {hand.role === "describer" && <DescriberControls key={hand.hand} {...props} />}
        {guesses && <GuesserControls {...props}>{foul}</GuesserControls>}
        {hand.role === "opponent" && hand.peek && (
          <Button big icon="eye" onPress={() => setPeeking(!peeking)}>
            {t(peeking ? "whotz.hide" : "whotz.peek")}
          </Button>
        )}
        {!guesses && foul}
      </div>
    </div>
  );
}

function held({ tiles, total }: Peek, { operation }: WhotzView): string {
  if (total !== null) return t("whotz.your_total", { total });
  return t("whotz.your_bugs", { sum: tiles.join(` ${SIGNS[operation]} `) });
}

function News({ last }: { last: LastSet }) {
  const news = last.foul
    ? t("whotz.last.named_foul", { foul: t(`foul.${last.foul}`) })
    : t(`whotz.last.${last.outcome}`, { count: last.count });
  useReadAloud(news);
  if (!useFresh("news", NEWS_MS)) return null;
  return (
    <p class="news" data-outcome={last.outcome}>
      {news}
    </p>
  );
}
