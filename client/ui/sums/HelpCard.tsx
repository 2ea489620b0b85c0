import "./HelpCard.css";
import { useState } from "preact/hooks";
import { Pointer } from "../../art/Pointer";
import { t } from "../../locales/words";
import type { SumHelp } from "../../protocol";
import { isReading, say } from "../device/speech";
import { useSize } from "../size";
import { EquationLine, emsOf, spokenEquation } from "./EquationLine";
import { pictureFor, reachedBy, type SumPicture, SumToCount, tapsToCount } from "./sumPictures";

function pictureWords(picture: SumPicture): string {
  if (picture.type === "NumberLine")
    return t(`help.line.${picture.asks}`, { start: picture.start });
  if (picture.type === "DotArray")
    return t(`help.array.${picture.asks}`, { columns: picture.columns });
  return t(picture.to_find ? "help.rings" : picture.taken ? "help.dots_left" : "help.dots");
}

/** The newest step of help, for the screen that shows it to read aloud and to announce. */
export function helpWords({ picture, strategy, answer }: SumHelp): string {
  if (answer !== null) return t("help.answer", { answer });
  if (!strategy) return pictureWords(picture);
  const steps = strategy.steps.map((step) => spokenEquation(step));
  return [t(`method.${strategy.method}`), ...steps].join(". ");
}

/**
 * Fills its box, whatever its shape. The picture counts as it is tapped, and the strategy's steps
 * mark their numbers on it, so no word needs reading. Give each sum's help a key of its own.
 */
export function HelpCard({ help }: { help: SumHelp }) {
  const { strategy, answer } = help;
  const picture = pictureFor(help);
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const [tapped, setTapped] = useState(0);
  const taps = tapsToCount(picture);
  const beside = width > height * 1.5;
  const [stepsWide, stepsHigh] = beside ? [width * 0.42, height] : [width, height * 0.45];
  const lines = (strategy?.steps.length ?? 0) + (answer === null ? 0.9 : 1.3);
  const longest = Math.max(1, ...(strategy?.steps.map(emsOf) ?? []));
  const fontPx = Math.min(
    stepsHigh / lines / 1.35,
    stepsWide / (longest + (answer === null ? 0.5 : 1.5)),
  );
  const left = !strategy
    ? width / height
    : beside
      ? (width * 0.58) / height
      : width / height / 0.55;

  function count() {
    const next = tapped < taps ? tapped + 1 : 0;
    if (next && isReading()) say(String(reachedBy(picture, next)));
    setTapped(next);
  }

  return (
    <div class="help-card" ref={box} data-beside={beside || undefined}>
      <button type="button" onClick={count}>
        <span class="spoken">{`${pictureWords(picture)} ${t("help.count")}`}</span>
        <SumToCount
          picture={picture}
          counted={answer === null ? tapped : taps}
          strategy={strategy}
          answered={answer !== null}
          shape={left}
        />
        {!strategy && tapped === 0 && taps > 0 && <Pointer />}
      </button>
      <span class="spoken" aria-live="polite">
        {tapped > 0 && reachedBy(picture, tapped)}
      </span>
      {strategy && (
        <div class="help-steps" style={{ fontSize: `${fontPx}px` }}>
          <span class="spoken">{helpWords(help)}</span>
          {answer === null && <small aria-hidden="true">{t(`method.${strategy.method}`)}</small>}
          {strategy.steps.map((step, at) => (
            <p key={at} style={{ "--step": at }}>
              <EquationLine equation={step}>
                {answer !== null && <span class="help-answer">{answer}</span>}
              </EquationLine>
            </p>
          ))}
        </div>
      )}
    </div>
  );
}
