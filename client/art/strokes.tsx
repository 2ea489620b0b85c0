// Two short ways to write a path, for pictures that are made of many.

export const INK = "var(--ink)";

export const blot = (d: string, fill: string, opacity?: number) => (
  <path d={d} fill={fill} fill-opacity={opacity} />
);

/** Without a colour or a width, it has that of the group around it. */
export const line = (d: string, colour?: string, width?: number) => (
  <path d={d} fill="none" stroke={colour} stroke-width={width} stroke-linecap="round" />
);
