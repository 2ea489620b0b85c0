// What the places are drawn with, on a canvas of 1600 by 900. A phone shows only its middle third,
// so that is where each has its landmark. All are at dusk, which lets pale words stand out.
import type { VNode } from "preact";
import { sparklePath } from "../../art/Art";
import type { Creature } from "../../protocol";
import { range } from "../../range";

export interface Look {
  shapes: VNode;
  props: VNode;
  /** The colour of the trail. */
  trail: string;
  customers: readonly Creature[];
}

export function Sky({ id, colours }: { id: string; colours: string[] }) {
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        {colours.map((colour, nth) => (
          <stop key={colour} offset={(0.6 * nth) / (colours.length - 1)} stop-color={colour} />
        ))}
      </linearGradient>
      <rect width="1600" height="900" fill={`url(#${id})`} />
    </>
  );
}

/** Points that look thrown, and are the same every time. */
export function scatter(count: number, top: number, bottom: number): [number, number][] {
  return range(1, count).map((nth) => [
    Math.round(((nth * 0.7549) % 1) * 1600),
    Math.round(top + ((nth * 0.5698 + (nth * nth) / 47) % 1) * (bottom - top)),
  ]);
}

export function Stars({ count, bottom }: { count: number; bottom: number }) {
  const stars = scatter(count, 0, bottom).map(([x, y], nth) =>
    sparklePath(x, y, 3 + (nth % 4) * 2),
  );
  return <path d={stars.join("")} fill="#fff6d6" fill-opacity=".7" />;
}

export function Specks(props: { at: [number, number][]; size: number; colour: string }) {
  const dots = props.at.map(([x, y]) => `M${x} ${y}v.1`).join("");
  return <path d={dots} stroke={props.colour} stroke-width={props.size} stroke-linecap="round" />;
}

export function Glow({
  x,
  y,
  r,
  colour = "#ffd76e",
}: {
  x: number;
  y: number;
  r: number;
  colour?: string;
}) {
  return (
    <g fill={colour} fill-opacity=".09">
      {[1, 0.75, 0.5].map((share) => (
        <circle key={share} cx={x} cy={y} r={r * share} />
      ))}
    </g>
  );
}

/** A lit doorway that stands on this point. */
export function Door({ x, y, wide, frame }: { x: number; y: number; wide: number; frame: string }) {
  const d = `M${x - wide / 2} ${y}v${-wide * 0.8}a1 1 0 0 1 ${wide} 0V${y}z`;
  return (
    <path d={d} fill="#ffd76e" stroke={frame} stroke-width={wide / 7} stroke-linejoin="round" />
  );
}
