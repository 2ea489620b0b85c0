import "./art.css";
import type { ComponentChildren } from "preact";
import type { Motion } from "./motion";

/** What brings a picture to life: see ui/life/liveliness.ts. */
export interface Lively {
  /** How it stirs now and then. */
  idle?: Motion;
  /** The sound with which it answers a touch. */
  touch?: string;
}

interface Props extends Lively {
  width: number;
  height: number;
  class?: string;
  children: ComponentChildren;
}

/** The canvas of a picture. Whatever holds the picture says what it means. */
export function Art({ width, height, class: name, idle, touch, children }: Props) {
  return (
    <svg
      class={name ? `art ${name}` : "art"}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
      data-idle={idle}
      data-touch={touch}
    >
      {children}
    </svg>
  );
}

/** Canvases laid over each other. A whole canvas moves for free, and a shape in one does not. */
export function Stacked({ touch, children }: Lively & { children: ComponentChildren }) {
  return (
    <span class="art stacked" data-touch={touch}>
      {children}
    </span>
  );
}

/** Moves and scales a part of a picture. */
export function At(props: {
  x: number;
  y: number;
  size?: number;
  turn?: number;
  children: ComponentChildren;
}) {
  const { x, y, size = 1, turn = 0 } = props;
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>{props.children}</g>;
}

/** Turned left to right, on a canvas that is 100 wide. */
export const mirrored = (shapes: ComponentChildren) => (
  <g transform="matrix(-1 0 0 1 100 0)">{shapes}</g>
);

/** The left half, and its mirror image. */
export function Both({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      {mirrored(children)}
    </>
  );
}

/** Centred on the origin, with a radius of 10. */
export function Star({ fill = "var(--gold)" }: { fill?: string }) {
  return (
    <path
      d="M0-9L2.7-3 9-2.6 4.2 1.8 5.6 8.2 0 4.8-5.6 8.2-4.2 1.8-9-2.6-2.7-3z"
      fill={fill}
      stroke={fill}
      stroke-width="2"
    />
  );
}

export function sparklePath(x: number, y: number, radius: number): string {
  const [near, far] = [radius / 10, radius * 0.9];
  const sides = [
    [near, far, radius, radius],
    [-far, near, -radius, radius],
    [-near, -far, -radius, -radius],
    [far, -near, radius, -radius],
  ];
  return `M${x} ${y - radius}q${sides.join(" ")}z`;
}

export function Sparkle({ fill = "var(--gold)" }: { fill?: string }) {
  return <path d={sparklePath(0, 0, 10)} fill={fill} />;
}
