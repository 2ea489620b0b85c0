// Starting with no name to type and nothing to choose.
import { useEffect, useState } from "preact/hooks";
import { WhoPlays } from "../family/WhoPlays";
import { gameOf } from "../games/catalogue";
import type { QuickStart } from "../games/game";
import { childrenHere, type Face, joinAs } from "../net/family";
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
  const { view, pending, send } = useSession();
  const [step, setStep] = useState<"asking" | "seated" | null>(null);
  const nobody = view.players.every((each) => each.bot || each.left);

  async function choose(child: Face | null) {
    setStep(null);
    if (!child || (await send(joinAs(child)))) setStep("seated");
  }

  // The game starts from the room as it is with that child in it.
  useEffect(() => {
    if (step !== "seated" || pending.length > 0) return;
    setStep(null);
    quick.start();
  }, [step, pending.length]);

  return (
    <>
      <Button
        big
        tone="green"
        class={quick.wordy ? "start wordy" : "start"}
        icon={quick.withBot ? undefined : "play"}
        onPress={() => (nobody && childrenHere().length > 0 ? setStep("asking") : quick.start())}
      >
        {quick.withBot && <Avatar creature={BOT_FACES.easy} />}
        {quick.label}
      </Button>
      {step === "asking" && <WhoPlays onChoose={choose} onClose={() => setStep(null)} />}
    </>
  );
}
