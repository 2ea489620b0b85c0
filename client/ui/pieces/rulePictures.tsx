// The parts that a rule's picture is made of.
import "./rulePictures.css";
import type { ComponentChildren } from "preact";
import { Icon } from "../../art/Icon";

export const piece = (picture: ComponentChildren) => <span class="piece">{picture}</span>;
export const arrow = <Icon name="next" />;

/** Something said. */
export function Bubble({ children }: { children: ComponentChildren }) {
  return <span class="bubble-said">{children}</span>;
}
