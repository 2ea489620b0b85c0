import "./controls.css";
import type { ComponentChildren } from "preact";
import { language, t } from "../../../locales/words";
import { useGameClock, useMatch } from "../../../net/session";
import { Button } from "../../../ui/controls/Button";
import { NumberPad } from "../../../ui/sums/NumberPad";
import { usePassing } from "../../../ui/timers";
import { ClueBox } from "./ClueBox";
import type { TurnProps } from "./props";

export function DescriberControls({ game, hand: held }: TurnProps) {
  const { hand, total_known } = held;
  const { play } = useMatch();
  const seat = game.describer;
  const had = held.peek?.ideas.length ?? 0;
  const pass = (
    <Button big={total_known} icon="next" onPress={() => play(seat, { type: "Pass", hand })}>
      {t("whotz.pass")}
    </Button>
  );
  if (!total_known) {
    return (
      <NumberPad onEnter={(total) => play(seat, { type: "KeyTotal", hand, total })}>
        {pass}
      </NumberPad>
    );
  }
  return (
    <>
      {game.typed ? (
        <ClueBox
          hand={held}
          onSend={(text) => play(seat, { type: "GiveClue", hand, text, language: language() })}
        />
      ) : (
        <Button
          big
          tone="green"
          icon="tick"
          class="got-it"
          onPress={() => play(seat, { type: "GotIt", hand })}
        >
          {t("whotz.got_it")}
        </Button>
      )}
      <div class="control-row">
        {pass}
        {game.settings.ideas && (
          <Button big icon="bulb" onPress={() => play(seat, { type: "AskIdea", hand, had })}>
            {t("whotz.idea")}
          </Button>
        )}
        {!(game.typed && game.teams.length === 1) && (
          <Button
            big
            tone="gold"
            icon="flag"
            onPress={() => play(seat, { type: "CallFoul", hand, foul: null })}
          >
            {t("whotz.foul")}
          </Button>
        )}
      </div>
    </>
  );
}

/** Bots who play among themselves with no clock need not keep anybody waiting. */
export function HurryButton({ seat, turn }: { seat: number; turn: number }) {
  const { play } = useMatch();
  return (
    <Button big tone="green" icon="next" onPress={() => play(seat, { type: "HurryBots", turn })}>
      {t("whotz.hurry")}
    </Button>
  );
}

export function GuesserControls({
  game,
  hand,
  children,
}: TurnProps & { children: ComponentChildren }) {
  const { seats, moves, play } = useMatch();
  const gameMs = useGameClock();
  const waiting = usePassing(() => gameMs() < hand.guess_from_ms);
  // Guesses that queue up in an outage would all dodge the wait after a wrong one.
  const sending = moves.some((move) => move.type === "Guess" && move.hand === hand.hand);
  const guesser = seats.find(
    (each) => each.mine && each.team === game.team && each.seat !== game.describer,
  );
  if (!guesser) return null;
  return (
    <NumberPad
      key={hand.hand}
      off={waiting || sending || hand.clues_given === 0}
      onEnter={(total) => play(guesser.seat, { type: "Guess", hand: hand.hand, total })}
    >
      <Button
        class="ask-again"
        icon="again"
        off={hand.clues_given === 0 || hand.stuck.includes(guesser.seat)}
        onPress={() => play(guesser.seat, { type: "AskAgain", hand: hand.hand })}
      >
        {t("whotz.ask_again")}
      </Button>
      {children}
    </NumberPad>
  );
}
