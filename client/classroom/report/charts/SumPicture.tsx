import type { ShownSum } from "../../../protocol";
import { range } from "../../../range";

const MOST_DOTS = 40;
const COLOURS = ["var(--blue)", "var(--red)", "var(--yellow)", "var(--leaf)"];
const FRAME_WIDTH = 58;
const FRAME_HEIGHT = 27;

/** Dots in ten-frames for adding, and rows of dots for multiplying. Large sums have no picture. */
export function SumPicture({ sum }: { sum: ShownSum }) {
  if (sum.operation === "multiply")
    return sum.is_fact && sum.total ? <Rows sides={sum.numbers} /> : null;
  const [, second = 0] = sum.numbers;
  // A division or a subtraction is drawn as the sum that undoes it.
  const parts = [sum.total, second];
  if (sum.operation === "divide") return <Rows sides={parts} />;
  const numbers = sum.operation === "subtract" ? parts : sum.numbers;
  const unit = sum.strand === "tens" ? 10 : 1;
  const dots = numbers.reduce((all, each) => all + each, 0) / unit;
  const fits = dots <= MOST_DOTS && numbers.every((each) => each >= 0);
  return fits ? <Frames numbers={numbers} unit={unit} /> : null;
}

function Frames({ numbers, unit }: { numbers: readonly number[]; unit: number }) {
  const dots = numbers.flatMap((number, from) => range(1, number / unit).map(() => from));
  const frames = Math.max(1, Math.ceil(dots.length / 10));
  const [across, down] = [Math.min(frames, 2), Math.ceil(frames / 2)];
  return (
    <svg
      class="sum-picture"
      viewBox={`0 0 ${across * FRAME_WIDTH - 4} ${down * FRAME_HEIGHT - 3}`}
      aria-hidden="true"
    >
      {range(0, frames - 1).map((frame) => (
        <g
          key={frame}
          transform={`translate(${(frame % 2) * FRAME_WIDTH} ${Math.floor(frame / 2) * FRAME_HEIGHT})`}
        >
          <rect width="54" height="24" rx="4" fill="var(--white)" stroke="var(--ink-soft)" />
          {range(0, 9).map((place) => (
            <Dot
              key={place}
              x={7 + (place % 5) * 10}
              y={place < 5 ? 7 : 17}
              from={dots[frame * 10 + place]}
              rod={unit > 1}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}

/** Every other number's dots are rings, so that colour does not stand alone. A rod is a ten. */
function Dot({ x, y, from, rod }: { x: number; y: number; from?: number; rod: boolean }) {
  if (from === undefined) return <circle cx={x} cy={y} r="0.8" fill="var(--paper-shade)" />;
  const colour = COLOURS[from % COLOURS.length];
  const [half, tall] = rod ? [1, 4.5] : [3.2, 3.2];
  return (
    <rect
      x={x - half}
      y={y - tall}
      width={half * 2}
      height={tall * 2}
      rx={rod ? 0 : half}
      fill={from % 2 && !rod ? "var(--white)" : colour}
      stroke={rod ? "none" : colour}
      stroke-width="2"
    />
  );
}

/** Changes colour after five rows, so that the rows can be counted at a glance. */
function Rows({ sides: [across = 0, down = 0] }: { sides: readonly number[] }) {
  return (
    <svg class="sum-picture" viewBox={`0 0 ${across * 10} ${down * 10}`} aria-hidden="true">
      {range(0, across * down - 1).map((dot) => (
        <circle
          key={dot}
          cx={5 + (dot % across) * 10}
          cy={5 + Math.floor(dot / across) * 10}
          r="4"
          fill={COLOURS[Math.floor(dot / across / 5) % 2]}
        />
      ))}
    </svg>
  );
}
