// A sum in dots. Each lot of dots that moves is a canvas of its own.
import { crossAt } from "../../../art/brewing/ingredients";
import type { Ingredient } from "../../../protocol";
import { range } from "../../../range";
import { isFrost } from "./terms";

const MOST_IN_FRAMES = 30;
const MOST_DOTS = 120;
const MOST_IN_ARRAY = 300;
const FRAME_WIDTH = 56;

const amountOf = (cards: readonly Ingredient[]) => cards.reduce((sum, each) => sum + each.value, 0);

/** Ten-frames side by side, or for more dots than they can show, in rows of fifty. */
function layoutFor(count: number) {
  const frames = Math.max(1, Math.ceil(count / 10));
  const across = count > MOST_IN_FRAMES ? 5 : frames;
  const down = Math.ceil(frames / across);
  const cornerOf = (frame: number) => ({
    x: (frame % across) * FRAME_WIDTH,
    y: Math.floor(frame / across) * 26,
  });
  function centreOf(dot: number) {
    const { x, y } = cornerOf(Math.floor(dot / 10));
    return { cx: x + 7 + (dot % 5) * 10, cy: y + (dot % 10 < 5 ? 7 : 17) };
  }
  const viewBox = `0 0 ${across * FRAME_WIDTH - 2} ${down * 26 - 2}`;
  return { frames, cornerOf, centreOf, viewBox, width: `${(across * 2.3) / down}em` };
}

/** Each card's dots arrive together, every other card's paler. Frost melts the last ones away. */
export function Dots({ cards }: { cards: readonly Ingredient[] }) {
  // Cards that are all whole tens, and too many for dots, gather a rod for each ten.
  const inTens =
    cards.every(({ value }) => value % 10 === 0) && cards.some(({ value }) => value > 10);
  const dotsOf = (some: readonly Ingredient[]) => amountOf(some) / (inTens ? 10 : 1);
  const plain = cards.filter((card) => !isFrost(card));
  const [count, left] = [dotsOf(plain), Math.max(0, dotsOf(cards))];
  if (count > MOST_DOTS || plain.length === 0) return null;
  const { frames, cornerOf, centreOf, viewBox, width } = layoutFor(count);
  const dots = (from: number, to: number) =>
    range(from, to - 1).map((dot) => (
      <ellipse key={dot} {...centreOf(dot)} rx={inTens ? 1.6 : 4} ry="4" />
    ));
  const melted = range(left, count - 1).map(centreOf);
  return (
    <div class="dots" style={{ width }} aria-hidden="true">
      <svg viewBox={viewBox} aria-hidden="true">
        {range(0, frames - 1).map((frame) => (
          <rect key={frame} {...cornerOf(frame)} width="54" height="24" rx="4" fill="#fff" />
        ))}
        {range(count, frames * 10 - 1).map((dot) => (
          <circle key={dot} {...centreOf(dot)} r="1" fill="#c9c2e0" />
        ))}
        <g fill="var(--ice)">{dots(left, count)}</g>
        <path
          d={melted.map(({ cx, cy }) => crossAt(cx, cy, 2.4)).join("")}
          stroke="var(--deep-ice)"
          stroke-width="1.2"
        />
      </svg>
      {plain.map(({ colour }, index) => (
        <svg
          key={index}
          class="gathering"
          viewBox={viewBox}
          style={{ "--spread": index - (plain.length - 1) / 2 }}
          fill={`var(--${colour})`}
          fill-opacity={index % 2 ? 0.4 : 1}
          stroke={`var(--${colour})`}
          aria-hidden="true"
        >
          {dots(dotsOf(plain.slice(0, index)), Math.min(left, dotsOf(plain.slice(0, index + 1))))}
        </svg>
      ))}
      {melted.length > 0 && (
        <svg
          class="melting"
          viewBox={viewBox}
          fill={`var(--${plain[plain.length - 1]?.colour})`}
          aria-hidden="true"
        >
          {dots(left, count)}
        </svg>
      )}
    </div>
  );
}

/** It fills row by row, with a gap after every five. A third card repeats the whole block. */
export function DotArray({ cards }: { cards: readonly Ingredient[] }) {
  const [first, second, ...others] = cards;
  const copies = others.reduce((product, { value }) => product * value, 1);
  if (!first || !second) return null;
  const [rows, columns] = [
    Math.min(first.value, second.value),
    Math.max(first.value, second.value),
  ];
  const count = rows * columns * copies;
  if (count === 0 || count > MOST_IN_ARRAY) return null;
  const place = (index: number) => 7 + index * 10 + Math.floor(index / 5) * 3;
  const [blockWidth, height] = [place(columns - 1) + 7, place(rows - 1) + 7];
  const width = copies * (blockWidth + 4) - 4;
  const lefts = range(0, copies - 1).map((copy) => copy * (blockWidth + 4));
  const dots = lefts.flatMap((left) =>
    range(0, rows * columns - 1).map(
      (dot) => `M${left + place(dot % columns)} ${place(Math.floor(dot / columns))}h0`,
    ),
  );
  return (
    <div
      class="dot-array"
      style={{ "--wide": width / 24, "--shape": width / height, "--rows": rows }}
      aria-hidden="true"
    >
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {lefts.map((left) => (
          <rect key={left} x={left} width={blockWidth} height={height} rx="4" fill="#fff" />
        ))}
        <path
          d={dots.join("")}
          stroke={`var(--${first.colour})`}
          stroke-width="8"
          stroke-linecap="round"
        />
      </svg>
      <span key={count} />
    </div>
  );
}
