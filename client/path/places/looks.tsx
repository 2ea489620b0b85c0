import type { Scenery } from "../../art/Scene";
import type { Place } from "../../protocol";
import { castle } from "./castle";
import { cove } from "./cove";
import type { Look } from "./parts";
import { peak } from "./peak";
import { volcano } from "./volcano";
import { wood } from "./wood";

export const LOOKS: Record<Place, Look> = { wood, cove, peak, volcano, castle };

export function sceneryOf(place: Place): Scenery {
  const { shapes, props } = LOOKS[place];
  return { name: "night", shapes, props };
}

/** Behind a game it lies in shadow, so that the cards stand out. */
export function backdropOf(place: Place): Scenery {
  const shapes = (
    <>
      {LOOKS[place].shapes}
      <rect width="1600" height="900" fill="var(--night)" fill-opacity=".62" />
    </>
  );
  return { name: "night", shapes, props: <div class="in-shadow">{LOOKS[place].props}</div> };
}
