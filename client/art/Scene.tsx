import "./Scene.css";
import type { ComponentChildren, VNode } from "preact";
import { Workshop, WorkshopProps } from "./workshop";

export { Prop } from "./Prop";

export interface Scenery {
  /** Stylesheets know it as `data-scene`. */
  name: string;
  /** 1600 by 900. Made once, so that an update of the game does not draw them again. */
  shapes: VNode;
  /** The things in it that stir and answer a touch, each a `Prop`. */
  props?: VNode;
}

/** An alchemist's room at night: the app's own scenery. */
export const night: Scenery = { name: "night", shapes: <Workshop />, props: <WorkshopProps /> };

/** The whole window. */
export function Scene({
  scenery = night,
  children,
}: {
  scenery?: Scenery;
  children: ComponentChildren;
}) {
  return (
    <div class="scene" data-scene={scenery.name}>
      <svg
        class="scenery"
        viewBox="0 0 1600 900"
        preserveAspectRatio="xMidYMax slice"
        aria-hidden="true"
      >
        {scenery.shapes}
      </svg>
      {scenery.props && <div class="props">{scenery.props}</div>}
      {children}
    </div>
  );
}
