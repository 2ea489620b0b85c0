// A picture clue, as it is given and as it is worked out. Each picture is as large as --picture says.
import "./Clue.css";
import "../turn/words/add";
import type { ComponentChildren } from "preact";
import { t } from "../../../locales/words";
import type { Operator, PictureClue, PictureName, Step, Working } from "../../../protocol";
import { CountingPicture, Picture, pictureName } from "../gallery/Picture";

const SIGNS = { "+": "plus", "-": "minus", "*": "times", "/": "divide" } as const;
export const PRINTED = { plus: "+", minus: "−", times: "×", divide: "÷", root: "√" };

export const printedSign = (sign: Operator) => PRINTED[SIGNS[sign]];
export const signName = (sign: Operator) => t(`pictures.sign.${SIGNS[sign]}`);

export function spokenClue({ pictures, signs }: PictureClue): string {
  const after = (at: number) => (signs[at] ? [signName(signs[at])] : []);
  return pictures.flatMap((name, at) => [pictureName(name), ...after(at)]).join(" ");
}

/** Its pictures count when they are tapped. Children stand where the next picture would. */
export function Clue({ clue, children }: { clue: PictureClue; children?: ComponentChildren }) {
  return (
    <span class="picture-clue">
      {clue.pictures.map((name, at) => (
        <>
          <CountingPicture key={name} name={name} />
          {clue.signs[at] && (
            <b role="img" aria-label={signName(clue.signs[at])}>
              {printedSign(clue.signs[at])}
            </b>
          )}
        </>
      ))}
      {children}
    </span>
  );
}

/** Each picture with its number, and what it all makes. */
export function WorkedClue({ working: { facts, steps } }: { working: Working }) {
  const last = steps[steps.length - 1];
  return (
    <span class="picture-clue worked-clue">
      {facts.map(({ words, value }, at) => (
        <>
          {at > 0 && <b>{PRINTED[(steps[at - 1] as Step).sign]}</b>}
          <span role="img" aria-label={`${pictureName(words as PictureName)}: ${value}`}>
            <Picture name={words as PictureName} />
            <i>{value}</i>
          </span>
        </>
      ))}
      <b>= {last?.result ?? facts[0]?.value}</b>
    </span>
  );
}
