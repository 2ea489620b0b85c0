import { useId } from "preact/hooks";
import type { Potion } from "../../protocol";
import { Art, At, Stacked } from "../Art";
import { charmOf, EVERYDAY_SIGNS } from "./charms";

const BOTTLE = { width: 80, height: 84 };

/** Each has its neck at the top centre. */
const GLASSES = [
  "M31 9v12a32 32 0 1 0 18 0V9z",
  "M31 9v10L17 36 4 70q-4 13 10 13h52q14 0 10-13L63 36 49 19V9z",
  "M31 9v11q-22 2-22 17v34q0 12 12 12h38q12 0 12-12V37q0-15-22-17V9z",
  "M31 9v12L8 36v29l19 18h26l19-18V36L49 21V9z",
  "M31 9v14C10 17 0 36 6 52q7 19 24 31h20q17-12 24-31c6-16-4-35-25-29V9z",
  "M31 9v11C2 22-2 50 12 66q5 6 2 17h52q-3-11 2-17C82 50 78 22 49 20V9z",
  "M31 9v12L14 24 2 44l16 39h44l16-39-12-20-17-3V9z",
];

const STOPPERS = [
  <rect x="32" y="-1" width="16" height="10" rx="3" fill="var(--cork)" />,
  <circle cx="40" cy="1" r="7" fill="var(--sky)" />,
  <path d="M34 8l-4-8 5-5h10l5 5-4 8z" fill="#ff9cc0" />,
  <path d="M33 8L30-4l6 4 4-6 4 6 6-4-3 12z" fill="var(--cork)" />,
];

interface BottleProps {
  potion: Potion;
  /** Leaves the charm out, to make room for a number. */
  plain?: boolean;
  /** In place of the charm that this potion usually has: a path, with a radius of 10. */
  sign?: string;
}

export function glassOf({ number, cards }: Potion): string | undefined {
  return GLASSES[(number + cards) % GLASSES.length];
}

function Glass({ potion }: BottleProps) {
  return <path d={glassOf(potion)} fill="#cfd6ff" fill-opacity=".35" />;
}

function Liquid({ potion, plain, sign }: BottleProps) {
  const inside = useId();
  return (
    <>
      <clipPath id={inside}>
        <path d={glassOf(potion)} />
      </clipPath>
      <g clip-path={`url(#${inside})`}>
        <path d="M0 31q10-5 20 0t20 0 20 0 20 0v55H0z" fill={`var(--${potion.colour})`} />
        <ellipse cx="40" cy="88" rx="44" ry="12" fill="var(--ink)" opacity=".16" />
        <path d="M17 46q-3 9 0 17" fill="none" stroke="#fff" stroke-width="3.5" opacity=".6" />
        {!plain && (
          <>
            <circle cx="40" cy="56" r="19" fill="var(--ink)" opacity=".22" />
            <At x={40} y={56} size={1.5}>
              <path d={sign ?? EVERYDAY_SIGNS[charmOf(potion)]} fill="#fff" fill-rule="evenodd" />
            </At>
          </>
        )}
      </g>
    </>
  );
}

function Outside({ potion }: BottleProps) {
  return (
    <>
      <circle cx="43" cy="22" r="2.5" fill={`var(--${potion.colour})`} />
      <circle cx="37" cy="16" r="1.6" fill={`var(--${potion.colour})`} />
      <path d={glassOf(potion)} fill="none" stroke="#eef0ff" stroke-width="2.6" />
      {STOPPERS[potion.number % STOPPERS.length]}
      <rect x="27" y="7" width="26" height="5" rx="2.5" fill="#eef0ff" />
    </>
  );
}

export function BottleShapes(props: BottleProps) {
  return (
    <>
      <Glass {...props} />
      <Liquid {...props} />
      <Outside {...props} />
    </>
  );
}

export function Bottle(props: BottleProps) {
  return (
    <Art {...BOTTLE} touch="cork">
      <BottleShapes {...props} />
    </Art>
  );
}

export function FillingBottle(props: BottleProps) {
  return (
    <Stacked>
      <Art {...BOTTLE}>
        <Glass {...props} />
      </Art>
      <span class="filling">
        <Art {...BOTTLE}>
          <Liquid {...props} />
        </Art>
      </span>
      <Art {...BOTTLE}>
        <Outside {...props} />
      </Art>
    </Stacked>
  );
}
