import "./Playing.css";
import type { BoardGame } from "../games/game";
import { explain, t } from "../locales/words";
import { type BoardRound, everyMark, type Mark } from "../protocol";
import { range } from "../range";
import { Button } from "../ui/controls/Button";
import { useTune } from "../ui/device/sound";
import { useReadAloud } from "../ui/device/speech";
import { Doorstep } from "../ui/loading/Doorstep";
import { goTo } from "../ui/place";
import { useSize } from "../ui/size";
import { EquationLine, spokenEquation } from "../ui/sums/EquationLine";
import { HelpCard } from "../ui/sums/HelpCard";
import { useClicker } from "./clicker";
import { dayName, subjectOf, yearName } from "./course";
import { Ending } from "./Ending";
import { boardQuery, forgetProgress, type Step } from "./progress";
import { Side } from "./Side";
import { useStarter } from "./useStarter";

const SCENE_EMS = { across: 24, down: 11 };

const leave = () => goTo(boardQuery());

export function Playing({ year, games }: { year: number; games: readonly BoardGame[] }) {
  const { shown, trouble, on, back, open } = useStarter(year, leave);
  const now = shown?.view.now;
  const marking = now?.type === "BoardRound" && shown?.step === "revealed";
  const marks = everyMark.map((mark, place) => [place + 1, () => marking && on(mark)]);
  useClicker({ on, back, others: Object.fromEntries(marks) });

  if (!shown || !now) {
    const afresh = () => {
      if (trouble?.reason !== "unreachable") forgetProgress(year);
      open();
    };
    return (
      <Doorstep words={trouble ? explain(trouble) : t("load.waiting")} waiting={!trouble}>
        {trouble && (
          <Button tone="green" icon="again" onPress={afresh}>
            {t("load.again")}
          </Button>
        )}
      </Doorstep>
    );
  }
  const { play, view, step } = shown;
  const done = play.marks.length;
  return (
    <main
      class="projected starter"
      data-playing
      data-step={now.type === "BoardRound" ? step : "over"}
    >
      <header>
        <Button tone="quiet" icon="menu" label={t("board.year_groups")} onPress={leave} />
        <p class="clipped starter-name">
          <b>{subjectOf(view.starter)}</b> {yearName(year)} · {dayName(view.starter)}
        </p>
        <div
          class="rounds-done"
          role="img"
          aria-label={t("board.done", { done, rounds: view.rounds })}
        >
          {range(0, view.rounds - 1).map((round) => (
            <i
              key={round}
              data-state={round < done ? "done" : round === done ? "now" : undefined}
            />
          ))}
        </div>
      </header>
      <section class="board-stage" aria-live="polite">
        {now.type === "BoardEnding" ? (
          <Ending ending={now} sides={play.sides} />
        ) : (
          <Question
            key={done}
            round={now}
            step={step}
            game={games.find(({ name }) => name === now.game) as BoardGame}
          />
        )}
      </section>
      <footer>
        <Side side={0} shown={shown} />
        <div class="board-controls">
          {trouble && <p role="alert">{explain(trouble)}</p>}
          {marking && !trouble && <Marks onMark={on} />}
          <div>
            <Button class="board-back" icon="next" label={t("board.back")} onPress={back} />
            <Button tone="green" icon={step === "revealed" ? "next" : "eye"} onPress={() => on()}>
              {t(now.type === "BoardEnding" ? "board.finish" : `board.on.${step}`)}
            </Button>
          </div>
        </div>
        <Side side={1} shown={shown} />
      </footer>
    </main>
  );
}

function Question({ round, step, game }: { round: BoardRound; step: Step; game: BoardGame }) {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const { scene, solved, worked } = round;
  const revealed = step === "revealed";
  const words = revealed ? spokenEquation(solved) : game.prompt(scene, step === "covered");
  useReadAloud(words);
  useTune(revealed ? "brew" : "card", step);
  return (
    <>
      <h1>
        <span class={revealed ? "spoken" : undefined}>{words}</span>
        {revealed && (
          <EquationLine equation={worked?.question ?? solved}>{worked?.answer}</EquationLine>
        )}
      </h1>
      <div
        class="board-scene"
        ref={box}
        style={{ "--scene": `${Math.min(width / SCENE_EMS.across, height / SCENE_EMS.down)}px` }}
      >
        <game.Scene scene={scene} step={step} />
      </div>
      {revealed && worked && (
        <div class="board-working">
          <HelpCard help={worked} />
        </div>
      )}
    </>
  );
}

function Marks({ onMark }: { onMark: (mark: Mark) => void }) {
  return (
    <fieldset>
      <legend>{t("board.who_had_it")}</legend>
      {everyMark.map((mark) => (
        <Button key={mark} class="board-mark" tone="gold" onPress={() => onMark(mark)}>
          {t(`board.mark.${mark}`)}
        </Button>
      ))}
    </fieldset>
  );
}
