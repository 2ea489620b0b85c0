import "./Bots.css";
import { fillSeats, useStartTogether } from "../games/whotz/lobby/Together";
import { t } from "../locales/words";
import { useSession } from "../net/session";
import { BOT_FACES, everySkill, MOST_TOGETHER } from "../protocol";
import { Button } from "../ui/controls/Button";
import { Avatar } from "../ui/pieces/Avatar";

export function BotPicker({ onAdded }: { onAdded: () => void }) {
  const { send } = useSession();
  return (
    <div class="bot-picker">
      {everySkill.map((skill) => (
        <Button key={skill} onPress={() => send({ type: "AddBot", skill }).then(onAdded)}>
          <Avatar creature={BOT_FACES[skill]} />
          {t(`skill.${skill}`)}
        </Button>
      ))}
    </div>
  );
}

/** Whether there are too few players to start as things stand, and one tap would mend that. */
export function useQuickStart(): boolean {
  const { view } = useSession();
  const players = view.players.filter((each) => !each.left);
  if (players.some((each) => each.sits_out)) return false;
  if (view.setup.game !== "whotz") return players.length < 2 && !players.some((each) => each.bot);
  const people = players.filter((each) => !each.bot).length;
  const seats = players.length + (people === 0 ? 1 : 0);
  return view.cannot_start?.reason === "too_few_players" && seats <= MOST_TOGETHER;
}

/** No name to type and nothing to choose. */
export function QuickStart() {
  const session = useSession();
  const { view, pending, send } = session;
  const startTogether = useStartTogether();
  const people = Math.max(1, view.players.filter((each) => !each.bot && !each.left).length);
  const whotz = view.setup.game === "whotz";

  function playABot() {
    if (pending.length > 0) return;
    fillSeats(session, 1);
    send({ type: "AddBot", skill: "easy" });
    send({ type: "Start" });
  }

  return (
    <Button
      big
      tone="green"
      class={whotz ? "start wordy" : "start"}
      icon={people > 1 ? "play" : undefined}
      onPress={whotz ? () => startTogether(people) : playABot}
    >
      {people === 1 && <Avatar creature={BOT_FACES.easy} />}
      {t(!whotz ? "lobby.play_bot" : people > 1 ? "whotz.play_together" : "whotz.play_with_bot")}
    </Button>
  );
}
