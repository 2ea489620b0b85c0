import { Art } from "../../../art/Art";
import { INK } from "../../../art/strokes";
import { range } from "../../../range";

const PIPS = [
  "M50 50v.1",
  "M30 30v.1M70 70v.1",
  "M30 30v.1M50 50v.1M70 70v.1",
  "M30 30v.1M70 30v.1M30 70v.1M70 70v.1",
  "M30 30v.1M70 30v.1M50 50v.1M30 70v.1M70 70v.1",
  "M30 28v.1M70 28v.1M30 50v.1M70 50v.1M30 72v.1M70 72v.1",
];

export function Die({ count }: { count: number }) {
  return (
    <Art width={100} height={100}>
      <rect x="8" y="8" width="84" height="84" rx="18" fill="#fff" stroke={INK} stroke-width="3" />
      <path d={PIPS[count - 1]} stroke={INK} stroke-width="16" />
    </Art>
  );
}

export function CountCard({ count }: { count: number }) {
  return (
    <Art width={100} height={100}>
      <rect
        x="16"
        y="5"
        width="70"
        height="90"
        rx="10"
        fill="var(--leaf)"
        transform="rotate(8 50 50)"
      />
      <rect x="15" y="5" width="70" height="90" rx="10" fill="#fff" stroke={INK} stroke-width="3" />
      <text x="50" y="62" font-size="58" fill={INK}>
        {count}
      </text>
      {range(1, count).map((dot) => (
        <circle
          key={dot}
          cx={50 + (dot - (count + 1) / 2) * Math.min(10, 60 / count)}
          cy="79"
          r={count > 6 ? 2.6 : 4}
          fill="var(--red)"
        />
      ))}
    </Art>
  );
}
