// Starting with no name to type and nothing to choose.
import { gameOf } from "../games/catalogue";
import type { QuickStart } from "../games/game";
import { useSession } from "../net/session";
import { BOT_FACES } from "../protocol";
import { Button } from "../ui/controls/Button";
import { Avatar } from "../ui/pieces/Avatar";

export function useQuickStart(): QuickStart | null {
  const session = useSession();
  const { players, setup } = session.view;
  if (players.some((each) => each.sits_out && !each.left)) return null;
  return gameOf(setup.game).lobby.quickStart(session);
}

export function QuickStartButton({ quick }: { quick: QuickStart }) {
  return (
    <Button
      big
      tone="green"
      class={quick.wordy ? "start wordy" : "start"}
      icon={quick.withBot ? undefined : "play"}
      onPress={quick.start}
    >
      {quick.withBot && <Avatar creature={BOT_FACES.easy} />}
      {quick.label}
    </Button>
  );
}
