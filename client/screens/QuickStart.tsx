// Starting with no name to type and nothing to choose.
import "./QuickStart.css";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { gameOf } from "../games/catalogue";
import type { QuickStart } from "../games/game";
import { t } from "../locales/words";
import { changeChild, type Face, isChild, joinAs, useChildren } from "../net/family";
import { useSession } from "../net/session";
import { BOT_FACES } from "../protocol";
import { AgePicker } from "../ui/controls/AgePicker";
import { Button } from "../ui/controls/Button";
import { Avatar } from "../ui/pieces/Avatar";
import { Name } from "../ui/pieces/Name";
import { Sheet } from "../ui/pieces/Sheet";
import { fillSeats } from "../ui/table/fillSeats";
import { tintOf } from "../ui/tint";

export function useQuickStart(): QuickStart | null {
  const session = useSession();
  const { players, setup } = session.view;
  if (players.some((each) => each.sits_out && !each.left)) return null;
  return gameOf(setup.game).lobby.quickStart(session);
}

/** Where children have played before, each has a button, so that nobody is asked who they are. */
export function StartButton({ quick }: { quick: QuickStart | null }) {
  const session = useSession();
  const { view, pending, send } = session;
  const [step, setStep] = useState<"seated" | "age" | null>(null);
  const children = useChildren().filter(isChild);
  const bot = quick?.withBot && <Avatar creature={BOT_FACES.easy} />;
  const player = view.players.find((each) => !each.bot && !each.left);

  function begin() {
    if (!quick) return send({ type: "Start" });
    if (!quick.asksAge) return quick.start();
    if (player?.age) return quick.start(player.age);
    if (pending.length === 0) fillSeats(session, 1);
    setStep("age");
  }

  function chooseAge(age: number) {
    if (player?.child) changeChild(player.child, { age });
    quick?.start(age);
  }

  async function choose(child: Face) {
    if (pending.length === 0 && (await send(joinAs(child)))) setStep("seated");
  }

  // The game starts from the room as it is with that child in it, which may need nobody more.
  useEffect(() => {
    if (step !== "seated" || pending.length > 0) return;
    setStep(null);
    begin();
  }, [step, pending.length]);

  if (!quick)
    return (
      <Button
        big
        tone={view.cannot_start ? "plain" : "green"}
        icon="play"
        class="start"
        onPress={begin}
      >
        {t("lobby.start")}
      </Button>
    );
  return (
    <>
      {!player && children.length > 0 ? (
        <div class="starters">
          <p aria-hidden="true">
            {bot}
            {quick.label}
          </p>
          <div>
            {children.map((child, index) => (
              <Button
                key={child.id}
                tone="green"
                label={`${quick.label}: ${child.name}`}
                onPress={() => choose(child)}
              >
                <span data-tint={tintOf(index)}>
                  <Avatar creature={child.creature} hat={child.hat} />
                </span>
                <Name name={child.name} />
                <Icon name="play" />
              </Button>
            ))}
          </div>
        </div>
      ) : (
        <Button
          big
          tone="green"
          class={quick.wordy ? "start wordy" : "start"}
          icon={quick.withBot ? undefined : "play"}
          onPress={begin}
        >
          {bot}
          {quick.label}
        </Button>
      )}
      {step === "age" && pending.length === 0 && (
        <Sheet title={t("age.ask")} onClose={() => setStep(null)}>
          <AgePicker onChoose={chooseAge} />
        </Sheet>
      )}
    </>
  );
}
