import { Art, At } from "../../../art/Art";
import { INK } from "../../../art/strokes";
import { range } from "../../../range";

const SHELLS = ["#ff8585", "#ffd24d", "#7fcdff", "#9be07f", "#cfa6ff", "#ffab5e"];

const MOST_DOTS = 12;

interface BugProps {
  value?: number;
  /** Whether a small value is also there to count. */
  dots?: boolean;
}

/** 100 by 100. Without a value, a bug that shows only its spots. */
export function BugShapes({ value, dots, shell }: BugProps & { shell: number }) {
  if (dots && value && value <= MOST_DOTS) return <DottedBug value={value} shell={shell} />;
  return (
    <>
      <path
        d="M20 46L8 40M16 62H4M21 79L10 88M80 46l12-6M84 62h12M79 79l11 9M42 14Q39 5 32 5M58 14q3-9 10-9"
        fill="none"
        stroke={INK}
        stroke-width="4"
      />
      <circle cx="50" cy="27" r="18" fill={INK} />
      <circle cx="43" cy="19" r="5" fill="#fff" />
      <circle cx="57" cy="19" r="5" fill="#fff" />
      <path d="M44 18.5v.1M56 18.5v.1" stroke={INK} stroke-width="5" />
      <ellipse
        cx="50"
        cy="62"
        rx="37"
        ry="35"
        fill={SHELLS[shell % SHELLS.length]}
        stroke={INK}
        stroke-width="3"
      />
      <path d="M23 50q4-11 14-15" fill="none" stroke="#fff" stroke-width="4" opacity=".7" />
      {value === undefined ? (
        <>
          <path d="M50 28v68" stroke={INK} stroke-width="3" />
          <path d="M33 56v.1M67 56v.1M35 77v.1M65 77v.1" stroke={INK} stroke-width="12" />
        </>
      ) : (
        <text
          x="50"
          y={value > 99 ? 75 : 80}
          font-size={value > 99 ? 36 : 50}
          letter-spacing="-2"
          fill={INK}
        >
          {value}
        </text>
      )}
    </>
  );
}

/** Broader than the others, with its dots in rows as in a ten-frame. */
function DottedBug({ value, shell }: { value: number; shell: number }) {
  const inRow = value > 10 ? 6 : 5;
  const step = 76 / inRow;
  const left = 50 - (step * (Math.min(value, inRow) - 1)) / 2;
  const top = value > inRow ? 66 : 72;
  const dots = range(0, value - 1).map(
    (dot) => `M${left + step * (dot % inRow)} ${top + 15 * Math.floor(dot / inRow)}v.1`,
  );
  return (
    <>
      <path
        d="M12 40L2 32M14 88L4 96M88 40l10-8M86 88l10 8M8 64H-2M92 64h10M43 7Q40 0 34 0M57 7q3-7 9-7"
        fill="none"
        stroke={INK}
        stroke-width="4"
      />
      <circle cx="50" cy="18" r="15" fill={INK} />
      <path d="M44 12v.1M56 12v.1" stroke="#fff" stroke-width="9" />
      <path d="M45 12v.1M55 12v.1" stroke={INK} stroke-width="4.5" />
      <path
        d="M50 20C80 20 96 40 96 66q0 32-46 32T4 66C4 40 20 20 50 20z"
        fill={SHELLS[shell % SHELLS.length]}
        stroke={INK}
        stroke-width="3"
      />
      <text x="50" y="54" font-size="38" letter-spacing="-2" fill={INK}>
        {value}
      </text>
      <path d={dots.join("")} stroke={INK} stroke-width={step - 3.5} />
    </>
  );
}

export function Bug({ value, dots, shell = value ?? 0 }: BugProps & { shell?: number }) {
  return (
    <Art width={100} height={100} touch="chirp">
      <BugShapes value={value} dots={dots} shell={shell} />
    </Art>
  );
}

/** 100 by 100. */
export function LeafShapes() {
  return (
    <>
      <path
        d="M14 86C-4 36 40 4 96 6c2 56-30 98-82 80z"
        fill="#4cb552"
        stroke="var(--leaf-shade)"
        stroke-width="3"
      />
      <path
        d="M5 96Q40 56 80 22M34 64l-5-22M34 64l24 6M53 46l-3-20M53 46l21 4"
        fill="none"
        stroke="var(--leaf-shade)"
        stroke-width="3"
      />
    </>
  );
}

/** A bug that guessers may not see. */
export function HiddenBug() {
  return (
    <Art width={100} height={100} touch="rustle">
      <At x={6} y={0} size={0.8} turn={0}>
        <BugShapes shell={0} />
      </At>
      <At x={-4} y={34} size={0.78} turn={-14}>
        <LeafShapes />
      </At>
    </Art>
  );
}
