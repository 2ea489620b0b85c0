import type { Ingredient, IngredientColour } from "../../protocol";
import { range } from "../../range";
import { Art, At, Sparkle } from "../Art";

/** Colour never stands alone. Centred on the origin, with a radius of 10. */
export function Emblem({ colour }: { colour: IngredientColour }) {
  if (colour === "red") {
    return (
      <>
        <path d="M0 10C-12 3-10-7 0-6 10-7 12 3 0 10z" fill="var(--red)" />
        <path d="M0-3L-6-6-2-7 0-10 2-7 6-6z" fill="var(--leaf)" stroke="var(--leaf)" />
        <path d="M-4-.5v.5M4-.5v.5M0 1v.5M-2 4.5v.5M2 4.5v.5" stroke="#ffe3a1" stroke-width="1.3" />
      </>
    );
  }
  if (colour === "yellow") {
    return (
      <>
        <path d="M0-10V10M-10 0H10M-7-7L7 7M-7 7L7-7" stroke="var(--yellow)" stroke-width="2.2" />
        <circle r="6.2" fill="#ffd43b" stroke="#d98a00" stroke-width="1.2" />
      </>
    );
  }
  return (
    <>
      <path d="M0-10C3-5 7.5-1 7.5 3a7.5 7.2 0 0 1-15 0C-7.5-1-3-5 0-10z" fill="var(--blue)" />
      <path d="M-4 3q0 3 3 4" fill="none" stroke="#fff" stroke-width="1.5" />
    </>
  );
}

/** Where a card's dots go. Not moved there by a transform, which each frame would pay for. */
const FRAME = { x: 7.5, y: 59, width: 85, height: 34, rx: 5, fill: "#fff" };

/** A cross through the dot that is centred here. */
export const crossAt = (x: number, y: number, reach: number) =>
  `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;

const inFrame = (dot: number) => ({
  cx: FRAME.x + 8.5 + (dot % 5) * 17,
  cy: FRAME.y + (dot < 5 ? 8.5 : 25.5),
});

function TenFrame({ value, colour }: Ingredient) {
  const dots = range(0, Math.abs(value) - 1).map(inFrame);
  return (
    <>
      <rect {...FRAME} />
      <path
        d={`M${FRAME.x} ${FRAME.y}m0 17h85m-68-17v34m17 0v-34m17 0v34m17 0v-34`}
        stroke="var(--ink)"
        stroke-opacity=".2"
        stroke-linecap="butt"
      />
      {dots.map((dot, index) => (
        <circle key={index} {...dot} r="6.3" fill={value < 0 ? "var(--ice)" : `var(--${colour})`} />
      ))}
      {value < 0 && (
        <path
          d={dots.map(({ cx, cy }) => crossAt(cx, cy, 4)).join("")}
          stroke="var(--deep-ice)"
          stroke-width="2.2"
        />
      )}
    </>
  );
}

/** A rod for each ten, and a dot for each one that is left. */
function TensAndOnes({ value, colour }: Ingredient) {
  const [tens, ones] = [Math.floor(Math.abs(value) / 10), Math.abs(value) % 10];
  const step = Math.min(11, (ones ? 46 : 79) / tens);
  return (
    <g fill={value < 0 ? "var(--ice)" : `var(--${colour})`}>
      <rect {...FRAME} />
      {range(0, tens - 1).map((rod) => (
        <rect
          key={rod}
          x={FRAME.x + 4 + rod * step}
          y={FRAME.y + 3}
          width={step * 0.7}
          height="28"
          rx="2"
        />
      ))}
      {range(0, ones - 1).map((dot) => (
        <circle
          key={dot}
          cx={FRAME.x + 9 + tens * step + Math.floor(dot / 3) * 10}
          cy={FRAME.y + 7 + (dot % 3) * 10}
          r="4"
        />
      ))}
      {value < 0 && <path d="M13 88L87 64" stroke="var(--deep-ice)" stroke-width="3" />}
    </g>
  );
}

/** Dark, under icicles, with its emblem frozen in a block. Its dots are crossed out. */
function FrostShapes({ value, colour }: Ingredient) {
  const digits = String(-value).length;
  return (
    <>
      <rect x="6" y="5" width="88" height="53" rx="9" fill="var(--deep-ice)" />
      <path
        d="M3 9q2-7 11-7h72q9 0 11 7l-4 12-4-13-5 10-4-11-4 7-5-9H27l-3 8-4-6-4 12-4-11-5 17z"
        fill="#fff"
      />
      <path d="M9 37h13" stroke="#fff" stroke-width="6.5" />
      <text
        x={digits > 1 ? 48 : 44}
        y="55"
        font-size={[55, 44, 29][digits - 1]}
        letter-spacing={digits > 1 ? -3 : 0}
        fill="#fff"
      >
        {-value}
      </text>
      <At x={digits > 1 ? 84 : 80} y={38} size={digits > 1 ? 0.8 : 1.05} turn={8}>
        <rect x="-12" y="-12" width="24" height="24" rx="5" fill="#fff" stroke="var(--ice)" />
        <Emblem colour={colour} />
      </At>
    </>
  );
}

function PlainShapes({ value, colour }: Ingredient) {
  const wide = value > 9;
  return (
    <>
      {/* Some browsers darken every background whatever the page asks, but leave pictures alone. */}
      <rect x="6" y="5" width="88" height="53" rx="9" fill={`var(--${colour}-tint)`} />
      <text
        x={wide ? 35 : 30}
        y="51"
        font-size={value > 99 ? 37 : wide ? 53 : 60}
        letter-spacing={wide ? -3 : 0}
        fill="var(--ink)"
      >
        {value}
      </text>
      <At x={wide ? 81 : 73} y={29} size={wide ? 1.3 : 1.8}>
        <Emblem colour={colour} />
      </At>
    </>
  );
}

export function IngredientShapes({ card }: { card: Ingredient }) {
  return (
    <>
      {card.value < 0 ? <FrostShapes {...card} /> : <PlainShapes {...card} />}
      {Math.abs(card.value) > 10 ? <TensAndOnes {...card} /> : <TenFrame {...card} />}
    </>
  );
}

export function BackShapes() {
  return (
    <>
      <circle
        cx="50"
        cy="50"
        r="31"
        fill="none"
        stroke="var(--gold)"
        stroke-width="2.5"
        stroke-dasharray="0 8.1"
      />
      <path d="M60 63A19 19 0 0 1 45 31a19.5 19.5 0 1 0 23 27q-3 4-8 5z" fill="var(--gold)" />
      <At x={60} y={43} size={0.9}>
        <Sparkle fill="var(--paper)" />
      </At>
    </>
  );
}

export function EmblemArt({ colour }: { colour: IngredientColour }) {
  return (
    <Art width={22} height={22}>
      <At x={11} y={11}>
        <Emblem colour={colour} />
      </At>
    </Art>
  );
}
