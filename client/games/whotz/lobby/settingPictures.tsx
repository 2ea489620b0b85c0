import type { VNode } from "preact";
import { Art, At } from "../../../art/Art";
import { Icon } from "../../../art/Icon";
import { MOST_TILES, type Talk, type Topic } from "../../../protocol";
import { range } from "../../../range";
import { BugShapes } from "../art/Bug";
import { Flower } from "../art/Flower";

export const TILE_LIMITS = [null, ...range(1, MOST_TILES)];

export const TALK_PICTURES: Record<Talk, VNode> = {
  aloud: <Icon name="speak" />,
  typed: (
    <Art width={100} height={70}>
      <rect
        x="4"
        y="8"
        width="92"
        height="54"
        rx="9"
        fill="#fff"
        stroke="var(--ink)"
        stroke-width="4"
      />
      <path d="M19 23h63M19 36h63" stroke="var(--ink)" stroke-width="8" stroke-dasharray="0 12.4" />
      <path d="M30 50h40" stroke="var(--ink)" stroke-width="7" />
    </Art>
  ),
  pictures: (
    <Art width={100} height={100}>
      <rect
        x="8"
        y="5"
        width="84"
        height="90"
        rx="14"
        fill="#fff"
        stroke="var(--ink)"
        stroke-width="4"
      />
      <At x={50} y={36} size={1.1}>
        <Flower colour="#ff7fb5" short />
      </At>
    </Art>
  ),
};

export function Swarm({ count }: { count: number }) {
  const across = Math.ceil(Math.sqrt(count));
  return (
    <Art width={across * 100} height={Math.ceil(count / across) * 100}>
      {range(0, count - 1).map((bug) => (
        <At key={bug} x={(bug % across) * 100} y={Math.floor(bug / across) * 100}>
          <BugShapes shell={bug} />
        </At>
      ))}
    </Art>
  );
}

const SAMPLES: Record<Topic, [sign: string, ...tiles: number[]]> = {
  "sums-to-10": ["+", 4, 3],
  "sums-to-20": ["+", 9, 7],
  doubles: ["+", 6, 6],
  "three-addends": ["+", 2, 5, 8],
  tens: ["+", 30, 40],
  "tables-2-5-10": ["×", 5, 2],
  "tables-3-4-8": ["×", 3, 8],
  "tables-6-7-9": ["×", 7, 9],
  "tables-to-12": ["×", 12, 11],
};

/** A handful that the topic might let out. */
export function TopicPicture({ topic }: { topic: Topic }) {
  const [sign, ...tiles] = SAMPLES[topic];
  return (
    <Art width={tiles.length * 130 - 30} height={100}>
      {tiles.map((value, at) => (
        <At key={at} x={at * 130} y={0}>
          <BugShapes value={value} shell={value} />
          <text x="-15" y="78" font-size="56" fill="currentColor">
            {at > 0 && sign}
          </text>
        </At>
      ))}
    </Art>
  );
}
