import "./EquationLine.css";
import "./words/add";
import type { ComponentChildren } from "preact";
import { t } from "../../locales/words";
import type { Equation, Operator } from "../../protocol";

const SIGNS: Record<Operator, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** Each number with the sign before it. A negative one among several added is taken away. */
function terms({ operator, numbers }: Equation): [Operator | null, number | null][] {
  return numbers.map((number, at) =>
    at > 0 && number !== null && number < 0 ? ["-", -number] : [at > 0 ? operator : null, number],
  );
}

export function spokenEquation(equation: Equation, blank: string = t("equation.blank")): string {
  const words = terms(equation).flatMap(([sign, number]) =>
    sign ? [t(`equation.${sign}`), number ?? blank] : [number ?? blank],
  );
  return [...words, t("equation.equals"), equation.total ?? blank].join(" ");
}

/** About how wide it is, in the size of its letters. */
export function emsOf({ numbers, total }: Equation): number {
  const digits = [...numbers, total].map((number) => String(number ?? "???")).join("");
  return digits.length * 0.6 + numbers.length * 1.1;
}

interface Props {
  equation: Equation;
  /** What stands in the blank. */
  children?: ComponentChildren;
}

/** A sum on one line, as large as the text around it. Whatever holds it says it aloud. */
export function EquationLine({ equation, children }: Props) {
  const shown = (number: number | null) =>
    number === null ? <b class="blank">{children || "?"}</b> : <b>{number}</b>;
  return (
    <span class="equation" aria-hidden="true">
      {terms(equation).map(([sign, number]) => (
        <>
          {sign && SIGNS[sign]}
          {shown(number)}
        </>
      ))}
      ={shown(equation.total)}
    </span>
  );
}
