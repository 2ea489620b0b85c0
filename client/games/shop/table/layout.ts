// How the counters and the cauldron share a screen.
import type { CounterView } from "../../../protocol";
import type { Size } from "../../../ui/size";

/** Six keys across, and two rows of them under an order. */
const LEAST = { width: 305, height: 250 };

interface Layout {
  columns: number;
  rows: number;
  /** Of one counter. */
  size: Size;
  gapPx: number;
  /** The width that is left for the cauldron beside them, if any. */
  cauldronPx: number;
}

function within({ width, height }: Size, places: number, cauldronPx: number): Layout | undefined {
  const gapPx = width > 700 ? 14 : 6;
  const layouts = [1, 2, 3].map((columns) => {
    const rows = Math.ceil(places / columns);
    const size = {
      width: (width - cauldronPx - gapPx * (columns - 1)) / columns,
      height: (height - gapPx * (rows - 1)) / rows,
    };
    return { columns, rows, size, gapPx, cauldronPx };
  });
  const roominess = ({ size }: Layout) =>
    Math.min(size.width / LEAST.width, size.height / LEAST.height);
  return layouts
    .filter((layout) => layout.columns <= places && roominess(layout) >= 1)
    .sort((one, other) => roominess(other) - roominess(one))[0];
}

/** As many counters as have room for fingers. The other children take turns at them. */
export function layoutFor(screen: Size, counters: number, withCauldron: boolean): Layout {
  for (let places = counters; places > 0; places--) {
    const share = places === 1 ? 0.25 : 0.13;
    const beside = withCauldron && screen.width > screen.height;
    const found = within(screen, places, 0);
    if (!found) continue;
    // An odd number of counters leaves the cauldron a place among them.
    const spare = found.columns * found.rows > places;
    return (beside && !spare && within(screen, places, screen.width * share)) || found;
  }
  return { columns: 1, rows: 1, size: screen, gapPx: 0, cauldronPx: 0 };
}

/**
 * Who has each place. Children keep to one place, and it goes to whoever of them has waited longest,
 * or asked for it. A check is sat in one go.
 */
export function inSight(
  counters: readonly CounterView[],
  places: number,
  askedFor?: number,
): CounterView[] {
  const rank = ({ order, check, seat }: CounterView) => {
    if (order && order.number === askedFor) return -1;
    if (check) return order ? seat : Number.MAX_SAFE_INTEGER;
    return order?.number ?? 0;
  };
  return counters.slice(0, places).map((first, place) => {
    const sharing = counters.filter((_, at) => at % places === place);
    return sharing.reduce((best, each) => (rank(each) < rank(best) ? each : best), first);
  });
}
