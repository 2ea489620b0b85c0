import "./Ending.css";
import { Confetti } from "../art/Confetti";
import { Figure } from "../art/creatures/Figure";
import { t } from "../locales/words";
import type { BoardEnding, Sides } from "../protocol";
import { useTune } from "../ui/device/sound";
import { useReadAloud } from "../ui/device/speech";
import { EquationLine, spokenEquation } from "../ui/sums/EquationLine";
import { castOf } from "./Side";

const MOST_TO_SAY = 4;

export function Ending({ ending, sides }: { ending: BoardEnding; sides: Sides }) {
  const [winner, ...others] = ending.winners.map((side) => castOf(sides, side));
  const headline = t(winner && others.length === 0 ? `board.won.${winner.name}` : "board.won.both");
  const sums = ending.to_revisit.slice(0, MOST_TO_SAY);
  useReadAloud(headline);
  useTune("fanfare", "over");
  return (
    <>
      <Confetti />
      <h1>{headline}</h1>
      <div class="board-ending">
        {[0, 1].map((side) => {
          const [{ creature, tint }, won] = [castOf(sides, side), ending.winners.includes(side)];
          return (
            <span key={side} data-tint={tint} data-runner-up={!won || undefined}>
              <Figure
                creature={creature}
                mood={won ? "cheering" : "waving"}
                hat={won ? "crown" : null}
              />
            </span>
          );
        })}
        {sums.length > 0 && (
          <div>
            <h2>{t("board.say_together")}</h2>
            {sums.map((sum) => (
              <p key={spokenEquation(sum)}>
                <span class="spoken">{spokenEquation(sum)}</span>
                <EquationLine equation={sum} />
              </p>
            ))}
          </div>
        )}
      </div>
      <p class="board-next">
        {t(
          ending.again
            ? "board.again"
            : ending.next_starter
              ? "board.remembered"
              : "board.course_over",
        )}
      </p>
    </>
  );
}
