import type { ComponentChildren } from "preact";
import { Art, type Lively } from "./Art";

interface Props extends Lively {
  /** Its top left corner and its size, on the scenery's canvas of 1600 by 900. */
  x: number;
  y: number;
  width: number;
  height: number;
  children: ComponentChildren;
}

/** A thing in the scenery with a canvas of its own, so that it can move. */
export function Prop({ x, y, width, height, idle, touch, children }: Props) {
  const style = {
    left: `${x / 16}%`,
    top: `${y / 9}%`,
    width: `${width / 16}%`,
    height: `${height / 9}%`,
  };
  return (
    <span class="prop" style={style} data-idle={idle} data-touch={touch}>
      <Art width={width} height={height}>
        {children}
      </Art>
    </span>
  );
}
