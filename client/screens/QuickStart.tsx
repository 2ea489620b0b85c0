// Starting with no name to type and nothing to choose.
import { useEffect, useState } from "preact/hooks";
import { WhoPlays } from "../family/WhoPlays";
import { gameOf } from "../games/catalogue";
import type { QuickStart } from "../games/game";
import { t } from "../locales/words";
import { changeChild, childrenHere, type Face, joinAs } from "../net/family";
import { useSession } from "../net/session";
import { BOT_FACES } from "../protocol";
import { AgePicker } from "../ui/controls/AgePicker";
import { Button } from "../ui/controls/Button";
import { Avatar } from "../ui/pieces/Avatar";
import { Sheet } from "../ui/pieces/Sheet";
import { fillSeats } from "../ui/table/fillSeats";

export function useQuickStart(): QuickStart | null {
  const session = useSession();
  const { players, setup } = session.view;
  if (players.some((each) => each.sits_out && !each.left)) return null;
  return gameOf(setup.game).lobby.quickStart(session);
}

export function QuickStartButton({ quick }: { quick: QuickStart }) {
  const session = useSession();
  const { view, pending, send } = session;
  const [step, setStep] = useState<"asking" | "seated" | "age" | null>(null);
  const player = view.players.find((each) => !each.bot && !each.left);

  function begin() {
    if (!quick.asksAge) return quick.start();
    if (player?.age) return quick.start(player.age);
    if (pending.length === 0) fillSeats(session, 1);
    setStep("age");
  }

  function chooseAge(age: number) {
    if (player?.child) changeChild(player.child, { age });
    quick.start(age);
  }

  async function choose(child: Face | null) {
    setStep(null);
    if (!child || (await send(joinAs(child)))) setStep("seated");
  }

  // The game starts from the room as it is with that child in it.
  useEffect(() => {
    if (step !== "seated" || pending.length > 0) return;
    setStep(null);
    begin();
  }, [step, pending.length]);

  return (
    <>
      <Button
        big
        tone="green"
        class={quick.wordy ? "start wordy" : "start"}
        icon={quick.withBot ? undefined : "play"}
        onPress={() => (!player && childrenHere().length > 0 ? setStep("asking") : begin())}
      >
        {quick.withBot && <Avatar creature={BOT_FACES.easy} />}
        {quick.label}
      </Button>
      {step === "asking" && <WhoPlays onChoose={choose} onClose={() => setStep(null)} />}
      {step === "age" && pending.length === 0 && (
        <Sheet title={t("age.ask")} onClose={() => setStep(null)}>
          <AgePicker onChoose={chooseAge} />
        </Sheet>
      )}
    </>
  );
}
