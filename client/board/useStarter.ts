import { useEffect, useRef, useState } from "preact/hooks";
import { post, type Trouble } from "../net/api";
import type { BoardPlay, BoardView, Mark } from "../protocol";
import { keepProgress, newPlay, progressOf, type Step } from "./progress";

export interface Shown {
  play: BoardPlay;
  view: BoardView;
  step: Step;
}

const firstStep = ({ now }: BoardView): Step =>
  now.type === "BoardRound" && now.covered ? "covered" : "asked";

/** The year group's starter, from where it was left. The screen changes only once the host answers. */
export function useStarter(year: number, onLeave: () => void) {
  const [shown, setShown] = useState<Shown>();
  const [trouble, setTrouble] = useState<Trouble>();
  const waiting = useRef(false);

  function show(next: Shown) {
    const { play, view, step } = next;
    keepProgress(year, { latest: { play, step, over: view.now.type === "BoardEnding" } });
    if (view.now.type === "BoardEnding") {
      const { next_starter: starter, again, known } = view.now;
      keepProgress(year, { next: { starter, again, needs: [], known } });
    }
    setShown(next);
  }

  async function load(play: BoardPlay, step?: Step) {
    if (waiting.current) return;
    waiting.current = true;
    const answer = await post<BoardView, BoardPlay>("board/round", play);
    waiting.current = false;
    setTrouble(answer.trouble);
    if (answer.value) show({ play, view: answer.value, step: step ?? firstStep(answer.value) });
  }

  function open() {
    const { latest } = progressOf(year);
    load(latest?.play ?? newPlay(year), latest?.step);
  }
  useEffect(open, []);

  function on(mark: Mark | null = null) {
    if (!shown) return open();
    const { play, view, step } = shown;
    if (view.now.type === "BoardEnding") onLeave();
    else if (step === "revealed") load({ ...play, marks: [...play.marks, mark] });
    else show({ play, view, step: step === "covered" ? "asked" : "revealed" });
  }

  function back() {
    if (!shown) return onLeave();
    const { play, view, step } = shown;
    if (step !== firstStep(view))
      show({ play, view, step: step === "revealed" ? "asked" : "covered" });
    else if (play.marks.length === 0) onLeave();
    else load({ ...play, marks: play.marks.slice(0, -1) }, "revealed");
  }

  return { shown, trouble, on, back, open };
}
