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

/** For a game that is played by day, under that scenery's name: the same place, in the morning. */
export function morningOf(place: Place, name: string): Scenery {
  const lightened = { type: "gamma", exponent: 0.3 };
  const shapes = (
    <>
      <filter id="morning" color-interpolation-filters="sRGB">
        <feComponentTransfer>
          <feFuncR {...lightened} />
          <feFuncG {...lightened} exponent={0.24} />
          <feFuncB {...lightened} />
        </feComponentTransfer>
        <feColorMatrix type="saturate" values="2.4" />
      </filter>
      <linearGradient id="morning-mist" x2="0" y2="1">
        <stop stop-color="#fff" stop-opacity=".55" />
        <stop offset=".3" stop-color="#fff" stop-opacity=".15" />
      </linearGradient>
      <g filter="url(#morning)">{LOOKS[place].shapes}</g>
      <rect width="1600" height="900" fill="url(#morning-mist)" />
    </>
  );
  return { name, shapes, props: LOOKS[place].props };
}
