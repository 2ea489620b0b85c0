// Where each place lies on the board.
import { range } from "../../../range";
import type { Size } from "../../../ui/size";

/** In pixels. */
export interface Spot extends Size {
  left: number;
  top: number;
}

const BLOCK = 4;
const TALLEST = 1.22;
const WIDEST = 1.12;
/** Most fast games never have more cards than this on the table. */
export const ROOMY_PLACES = 20;

/** Row by row, as large as cards can be, in the middle of the board. */
export function block(columns: number, rows: number, board: Size): Spot[] {
  const width = Math.min(board.width / columns, (board.height / rows) * WIDEST);
  const height = Math.min(board.height / rows, width * TALLEST);
  const [left, top] = [(board.width - width * columns) / 2, (board.height - height * rows) / 2];
  return range(0, columns * rows - 1).map((cell) => ({
    left: left + (cell % columns) * width,
    top: top + Math.floor(cell / columns) * height,
    width,
    height,
  }));
}

/** Four by four. Extra cards add a column or a row, and every card keeps its neighbours. */
export function growingBlock(places: number, board: Size): Spot[] {
  let [columns, rows] = [BLOCK, BLOCK];
  const cells = range(0, BLOCK * BLOCK - 1).map((cell) => ({
    column: cell % BLOCK,
    row: Math.floor(cell / BLOCK),
  }));
  while (cells.length < places) {
    if (columns === rows)
      cells.push(...range(0, rows - 1).map((row) => ({ column: columns, row })));
    else cells.push(...range(0, columns - 1).map((column) => ({ column, row: rows })));
    [columns, rows] = columns === rows ? [columns + 1, rows] : [columns, rows + 1];
  }
  const spots = block(columns, rows, board);
  return cells.map(({ column, row }) => spots[row * columns + column] as Spot);
}

function apart(a: Spot, b: Spot): [across: number, down: number] {
  return [b.left + b.width / 2 - a.left - a.width / 2, b.top + b.height / 2 - a.top - a.height / 2];
}

/** At least this many spots, from the middle outwards. */
function spread(places: number, board: Size): Spot[] {
  const side = (columns: number) =>
    Math.min(board.width / columns, board.height / Math.ceil(places / columns));
  const columns = range(1, places).reduce(
    (best, each) => (side(each) > side(best) ? each : best),
    1,
  );
  const distance = (spot: Spot) => {
    const [across, down] = apart({ left: 0, top: 0, ...board }, spot);
    return Math.round(Math.hypot(across, down * 1.2));
  };
  return block(columns, Math.ceil(places / columns), board).sort(
    (a, b) => distance(a) - distance(b),
  );
}

/**
 * Large cards, filled from the middle. If the table outgrows them, each shrinks where it lies, to
 * the small spot under its middle, and the rest of the deck fills the gaps. So no card moves.
 */
export function fromTheMiddle(used: number, most: number, board: Size): Spot[] {
  const large = spread(Math.min(most, ROOMY_PLACES), board).slice(0, ROOMY_PLACES);
  if (used <= ROOMY_PLACES) return large;
  const free = spread(most, board);
  const shrunk = large.flatMap((was) => {
    const gaps = free.map((spot) => Math.hypot(...apart(was, spot)));
    return free.splice(gaps.indexOf(Math.min(...gaps)), 1);
  });
  return [...shrunk, ...free].slice(0, most);
}

/** The index of the nearest spot in a direction such as [1, 0], or -1. Straight ahead is best. */
export function nearest(
  from: Spot,
  [x, y]: readonly [number, number],
  among: readonly Spot[],
): number {
  const costs = among.map((spot) => {
    const [across, down] = apart(from, spot);
    const [ahead, aside] = [across * x + down * y, Math.abs(across * y + down * x)];
    return ahead > 1 ? ahead + aside * 4 : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
