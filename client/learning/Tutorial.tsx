import "./Tutorial.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Confetti } from "../art/Confetti";
import { Figure } from "../art/creatures/Figure";
import { Pointer } from "../art/Pointer";
import { Scene } from "../art/Scene";
import { gameOf } from "../games/catalogue";
import type { Step } from "../games/game";
import { t } from "../locales/words";
import type { GameId } from "../protocol";
import { Button, TapGuard } from "../ui/controls/Button";
import { ReadAloudButton } from "../ui/controls/DeviceButtons";
import { useTune } from "../ui/device/sound";
import { useReadAloud } from "../ui/device/speech";
import { Dialog } from "../ui/pieces/Dialog";
import { useSize } from "../ui/size";
import { useFresh } from "../ui/timers";

const THINKING_MS = 4000;
const ONWARD = ".tutorial-onward";

interface Props {
  game: GameId;
  script: () => Step[];
  onClose: () => void;
}

/** Played and not read: a hand points at each tap, and no tap can go wrong. */
export function Tutorial({ game, script, onClose }: Props) {
  const [{ done, slips }, setProgress] = useState({ done: 0, slips: 0 });
  const steps = [...script(), finale()];
  const step = steps[done] as Step;
  const last = done === steps.length - 1;
  const words = (slips > 0 && step.otherwise) || step.words;
  const thinking = useFresh(done, THINKING_MS) && step.otherwise !== undefined && slips === 0;
  const target = step.tap ?? ONWARD;
  const [stage, size] = useSize<HTMLDivElement>();
  const [spot, setSpot] = useState<{ left: string; top: string }>();
  useReadAloud(words);
  useTune(last ? "fanfare" : step.tap ? "card" : "brew", done);

  function follow(event: Event) {
    const button = (event.target as Element).closest("button:not([aria-disabled])");
    if (!button) return;
    if (!button.matches(target)) setProgress({ done, slips: slips + 1 });
    else if (last) onClose();
    else setProgress({ done: done + 1, slips: 0 });
  }

  // The keyboard follows the hand. A frame later, once the board has measured itself.
  useLayoutEffect(() => {
    setSpot(undefined);
    const frame = requestAnimationFrame(() => {
      const wanted = stage.current?.querySelector<HTMLElement>(thinking ? "button" : target);
      if (!wanted) return;
      wanted.focus({ preventScroll: true });
      const { left, top, width, height } = wanted.getBoundingClientRect();
      if (!thinking) setSpot({ left: `${left + width * 0.6}px`, top: `${top + height * 0.6}px` });
    });
    return () => cancelAnimationFrame(frame);
  }, [done, slips, thinking, size]);

  return (
    <Dialog title={t("learn.tutorial")} class="tutorial" onClose={onClose}>
      <Scene scenery={gameOf(game).scenery}>
        {last && <Confetti />}
        <div class="tutorial-bar">
          <Button tone="quiet" icon="close" label={t("close")} onPress={onClose} />
          <progress aria-label={t("learn.progress")} value={done} max={steps.length - 1} />
          <ReadAloudButton words={words} />
        </div>
        <h2 aria-live="polite">{words}</h2>
        <div
          class="tutorial-stage"
          ref={stage}
          data-slipped={slips > 0 || undefined}
          onClickCapture={follow}
        >
          {step.scene}
          {!step.tap && (
            <TapGuard subject={done}>
              <Button big tone="green" icon={last ? "play" : "next"} class="tutorial-onward">
                {t(last ? "learn.finish" : "learn.next")}
              </Button>
            </TapGuard>
          )}
        </div>
        {spot && (
          <div class="tutorial-pointer" style={spot}>
            <Pointer />
          </div>
        )}
      </Scene>
    </Dialog>
  );
}

function finale(): Step {
  const scene = (
    <div class="tutorial-cheer" data-tint="2">
      <Figure creature="fox" mood="cheering" hat="crown" />
    </div>
  );
  return { words: t("tutorial.done"), scene };
}
