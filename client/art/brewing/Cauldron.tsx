import type { PotionColour } from "../../protocol";
import { Art, At, Sparkle, Stacked } from "../Art";

const CANVAS = { width: 120, height: 110 };
/** Two lots, which rise one after the other. */
const BUBBLES = [
  [
    { cx: 46, cy: 28, r: 5 },
    { cx: 68, cy: 22, r: 7 },
  ],
  [
    { cx: 56, cy: 9, r: 3.5 },
    { cx: 82, cy: 32, r: 3 },
  ],
];

interface Props {
  /** It smiles, and bubbles in the colour of what it has brewed. */
  brew?: PotionColour;
}

function liquidOf(brew?: PotionColour): string {
  return brew ? `var(--${brew})` : "#6fd6e8";
}

function Pot({ brew }: Props) {
  return (
    <>
      <ellipse cx="60" cy="102" rx="50" ry="8" fill="var(--orange)" opacity=".25" />
      <path d="M30 88l-6 14M90 88l6 14" stroke="#5d5590" stroke-width="8" />
      <path
        d="M14 54q-11 2-8 12t11 3M106 54q11 2 8 12t-11 3"
        fill="none"
        stroke="var(--cork)"
        stroke-width="3.5"
      />
      <path d="M21 44C0 74 24 97 60 97s60-23 39-53z" fill="#4b4480" />
      <path d="M23 60q-3 14 8 23" fill="none" stroke="#7d75b8" stroke-width="4" />
      <ellipse cx="60" cy="42" rx="46" ry="12" fill="#7d75b8" />
      <ellipse cx="60" cy="41" rx="38" ry="7.5" fill={liquidOf(brew)} />
      <path d="M47 66v3M73 66v3" stroke="var(--night)" stroke-width="5.5" />
      <path
        d={brew ? "M52 75h16a8 8 0 0 1-16 0z" : "M54 76q6 5 12 0"}
        fill={brew ? "var(--night)" : "none"}
        stroke="var(--night)"
        stroke-width="2.5"
      />
      {brew && (
        <At x={24} y={18} size={0.8}>
          <Sparkle />
        </At>
      )}
    </>
  );
}

function Flames() {
  return (
    <>
      <path
        d="M40 107q-6-9 4-16 1 7 6 7 2-9 10-12 0 9 8 12 4-1 6-7 11 8 5 16z"
        fill="var(--orange)"
      />
      <path d="M50 107q-1-6 9-11 1 5 6 6 5 1 4 5z" fill="var(--gold)" />
    </>
  );
}

function Bubbles({ brew, lot }: Props & { lot: (typeof BUBBLES)[number] }) {
  return (
    <g fill={liquidOf(brew)} fill-opacity=".75">
      {lot.map((bubble) => (
        <circle key={bubble.cx} {...bubble} />
      ))}
    </g>
  );
}

/** 120 by 110, and still. */
export function CauldronShapes({ brew }: Props) {
  return (
    <>
      <Pot brew={brew} />
      <Flames />
      <Bubbles brew={brew} lot={BUBBLES.flat()} />
    </>
  );
}

export function Cauldron({ brew }: Props) {
  return (
    <Stacked touch="bubble">
      <Art {...CANVAS}>
        <Pot brew={brew} />
      </Art>
      <Art {...CANVAS} class="flames" idle="flicker">
        <Flames />
      </Art>
      {BUBBLES.map((lot, index) => (
        <Art key={index} {...CANVAS} class={brew && "bubbles"} idle="rise">
          <Bubbles brew={brew} lot={lot} />
        </Art>
      ))}
    </Stacked>
  );
}
