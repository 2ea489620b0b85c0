import "./Turn.css";
import { useRef, useState } from "preact/hooks";
import { t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { LastSet, Peek, WhotzView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { useTune } from "../../../ui/device/sound";
import { useReadAloud } from "../../../ui/device/speech";
import { useMoreSign } from "../../../ui/pieces/more";
import { HelpCard, helpWords } from "../../../ui/sums/HelpCard";
import { useFresh } from "../../../ui/timers";
import { Leaf } from "../art/Leaf";
import { FoulButton } from "../fouls";
import { useBuilding } from "../pictures/building";
import { bubbleWords, ClueBubble } from "../pictures/ClueBubble";
import { Tray } from "../pictures/Tray";
import { SIGNS } from "../signs";
import { Clues } from "./Clues";
import { DescriberControls, GuesserControls, HurryButton } from "./controls";
import { Held } from "./Held";
import { Note } from "./notes";
import type { TurnProps } from "./props";
import { Supplies } from "./Supplies";

const NEWS_MS = 2200;

/** While the sand runs. */
export function Turn(props: TurnProps) {
  const { game, hand } = props;
  const { seats } = useMatch();
  const [peeking, setPeeking] = useState(false);
  const building = useBuilding(hand);
  const opponent = seats.find((player) => player.mine && player.team !== game.team);
  const { typed, in_pictures } = game;
  const describes = hand.role === "describer";
  const guesses = hand.role === "guesser" && typed;
  const hurries = hand.may_hurry && opponent;
  const foul = !describes && opponent && !hurries && (
    <FoulButton seat={opponent.seat} hand={hand.hand} small={guesses} />
  );
  const peek = describes || peeking ? hand.peek : null;
  const [tray, help] = [peek?.tray, peek?.help];
  const idle = hand.role === "watcher" || (hand.role === "guesser" && !typed && !opponent);
  const notes = useRef<HTMLDivElement>(null);
  useMoreSign(notes, hand);
  useTune(hand.last?.outcome === "guessed" ? "jar" : "rustle", hand.hand);
  // The whole room would hear the secret, unless only bots are guessing.
  useReadAloud(help && !game.people_guessing ? helpWords(help) : null);
  return (
    <div class="turn" data-idle-hands={idle || undefined}>
      <div class="hand" data-peeks={peek ? true : undefined}>
        <Leaf />
        <div role="status">{hand.last && <News key={hand.hand} last={hand.last} />}</div>
        {(peek || hand.clues_given === 0) && <Held {...props} peek={peek} />}
        {peek && peek.wrong_total !== null && (
          <p role="status" key={peek.wrong_total} class="spoken">
            {t("whotz.try_again", { total: peek.wrong_total })} {help && helpWords(help)}
          </p>
        )}
        {help && (
          <div class="hand-help">
            <HelpCard key={hand.hand} help={help} />
          </div>
        )}
        <div ref={notes} class="hand-notes" aria-live="polite">
          {!tray && <Note hand={hand} typed={typed} />}
        </div>
        {(tray || hand.pictures.length > 0) && (
          <ClueBubble hand={hand} building={tray ? building : null} />
        )}
        {typed && !in_pictures && <Clues {...props} />}
        <p class="spoken" aria-live="polite">
          {describes && hand.peek && held(hand.peek, game)}
        </p>
        <p class="spoken" aria-live="polite">
          {bubbleWords(hand, tray ? building : null)}
        </p>
      </div>
      <Supplies {...props} />
      <div class="controls" tabIndex={-1} data-refocus>
        {tray ? (
          <Tray key={hand.hand} {...props} tray={tray} building={building} />
        ) : (
          describes && <DescriberControls key={hand.hand} {...props} />
        )}
        {guesses && <GuesserControls {...props}>{foul}</GuesserControls>}
        {hurries && <HurryButton seat={opponent.seat} turn={game.turn} />}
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
