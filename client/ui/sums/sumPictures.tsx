// A sum as something to count. `counted` is how many times the child has tapped it.
import { Art } from "../../art/Art";
import type { DotArray, NumberLine, Strategy, SumHelp, TenFrames } from "../../protocol";
import { range } from "../../range";

export type SumPicture = SumHelp["picture"];

const COLOURS = ["var(--red)", "var(--blue)", "var(--leaf-shade)"];
const CELL = 20;

interface Props<Picture> {
  picture: Picture;
  counted: number;
  /** The picture marks the numbers that it goes by. */
  strategy: Strategy | null;
  answered: boolean;
  /** Its box's width over its height. */
  shape: number;
}

const sum = (numbers: readonly number[]) => numbers.reduce((all, each) => all + each, 0);

/** An array's rows become the groups that the strategy speaks of. */
export function pictureFor({ picture, strategy }: SumHelp): SumPicture {
  if (picture.type !== "DotArray" || picture.asks !== "all") return picture;
  const { rows, columns } = picture;
  const across = strategy?.steps[0]?.numbers[1] === rows;
  return across ? { ...picture, rows: columns, columns: rows } : picture;
}

/** The taps that count it all. Totals that are handed over stop one short of the answer. */
export function tapsToCount(picture: SumPicture): number {
  if (picture.type === "TenFrames") return picture.to_find || sum(picture.groups) - picture.taken;
  if (picture.type === "NumberLine") return picture.hops.length - Number(picture.asks === "end");
  return picture.asks === "all" ? picture.rows - 1 : picture.columns;
}

/** The number that this tap reaches. */
export function reachedBy(picture: SumPicture, tap: number): number {
  if (picture.type === "NumberLine")
    return picture.asks === "end"
      ? picture.start + sum(picture.hops.slice(0, tap))
      : Math.abs(picture.hops[tap - 1] ?? 0);
  return picture.type === "DotArray" && picture.asks === "all" ? tap * picture.columns : tap;
}

export function SumToCount({ picture, ...rest }: Props<SumPicture>) {
  if (picture.type === "TenFrames") return <Frames picture={picture} {...rest} />;
  if (picture.type === "NumberLine") return <Hops picture={picture} {...rest} />;
  return <Rows picture={picture} {...rest} />;
}

function Numeral(props: { x: number; y: number; fill?: string; size?: number; children: unknown }) {
  const { x, y, fill = "var(--ink)", size = 11 } = props;
  return (
    <text x={x} y={y + size * 0.36} font-size={size} fill={fill}>
      {String(props.children)}
    </text>
  );
}

function Frames({ picture, counted, strategy, answered, shape }: Props<TenFrames>) {
  const { to_find, taken } = picture;
  // A strategy starts from the larger number.
  const groups = strategy ? [...picture.groups].sort((a, b) => b - a) : picture.groups;
  const dots = sum(groups);
  const frames = Math.max(1, Math.ceil((dots + to_find) / 10));
  const corner = (frame: number) =>
    shape > 2 ? { x: frame * 108, y: 0 } : { x: 0, y: frame * 48 };
  const landmarks = strategy ? [groups[0], ...strategy.steps.map(({ total }) => total)] : [];
  const last = corner(frames - 1);

  function cell(place: number) {
    const { x, y } = corner(Math.floor((place - 1) / 10));
    const cx = x + 12 + ((place - 1) % 5) * CELL;
    const cy = y + 12 + ((place - 1) % 10 < 5 ? 0 : CELL);
    if (place > dots + to_find) return <circle cx={cx} cy={cy} r="1.3" fill="#c9c2e0" />;
    const [ring, gone] = [place > dots, place <= dots && place > dots - taken];
    const nth = place - (to_find ? dots : 0);
    const lit = !gone && nth > 0 && nth <= counted;
    const group = groups.findIndex((_, at) => place <= sum(groups.slice(0, at + 1)));
    const colour = COLOURS[ring ? 1 : group % COLOURS.length];
    const marked = !lit && !ring && landmarks.includes(place);
    // Gold follows a finger that is counting. With the answer, the parts show in their own colours.
    const golden = lit && !answered;
    return (
      <>
        <circle
          cx={cx}
          cy={cy}
          r="8"
          fill={golden ? "var(--gold)" : ring && !lit ? "none" : colour}
          opacity={gone ? 0.22 : 1}
          stroke={colour}
          stroke-width="1.4"
          stroke-dasharray={ring && !lit ? "2 3" : undefined}
        />
        {gone && !marked && (
          <path d={`M${cx - 6} ${cy + 6}l12-12`} stroke="var(--ink)" stroke-width="1.8" />
        )}
        {(lit || marked) && (
          <Numeral x={cx} y={cy} fill={golden || gone ? undefined : "#fff"}>
            {lit ? nth : place}
          </Numeral>
        )}
      </>
    );
  }

  return (
    <Art width={last.x + 104} height={last.y + 44}>
      {range(0, frames - 1).map((frame) => (
        <rect key={frame} {...corner(frame)} width="104" height="44" rx="7" class="frame" />
      ))}
      {range(1, frames * 10).map(cell)}
    </Art>
  );
}

function Hops({ picture, counted, answered }: Props<NumberLine>) {
  const { start, hops, asks } = picture;
  // Not to scale, so that a hop of 1 beside one of 10 still has room for its number.
  const lengths = hops.map((hop) => Math.sign(hop) * (26 + Math.min(14, Math.abs(hop) * 1.4)));
  const offsets = range(0, hops.length).map((done) => sum(lengths.slice(0, done)));
  const stops = offsets.map((offset) => offset - Math.min(...offsets) + 18);
  const width = Math.max(...stops) + 18;
  return (
    <Art width={width} height={62}>
      <path d={`M2 38H${width - 2}`} stroke="var(--ink)" stroke-width="2" />
      {hops.map((hop, at) => {
        const [from = 0, to = 0] = stops.slice(at);
        const colour = at < counted ? "var(--leaf-shade)" : COLOURS[hop < 0 ? 0 : 1];
        const told = asks === "end" || at < counted;
        return (
          <g key={at}>
            <path
              d={`M${from} 35Q${(from + to) / 2} 2 ${to} 35m${-6 * Math.sign(hop)} -3L${to} 35v-7`}
              fill="none"
              stroke={colour}
              stroke-width="2"
            />
            <Numeral x={(from + to) / 2} y={9} fill={colour}>
              {told ? `${hop < 0 ? "−" : "+"}${Math.abs(hop)}` : "?"}
            </Numeral>
          </g>
        );
      })}
      {stops.map((x, done) => {
        const sought = asks === "end" && done === hops.length;
        const told = asks === "hops" || done <= counted || answered;
        return (
          <g key={done}>
            <circle cx={x} cy="38" r="3" fill="var(--ink)" />
            {sought && <rect x={x - 14} y="44" width="28" height="17" rx="5" fill="var(--gold)" />}
            <Numeral x={x} y={52} size={13}>
              {told ? start + sum(hops.slice(0, done)) : sought ? "?" : ""}
            </Numeral>
          </g>
        );
      })}
    </Art>
  );
}

function Rows({ picture, counted, strategy, answered, shape }: Props<DotArray>) {
  const { rows, columns, asks } = picture;
  // A strategy's first product is the part of the array that the child may know already.
  const known = strategy?.steps.find(({ operator, total }) => operator === "*" && total !== null);
  const [groups, size] = known?.numbers ?? [];
  const isRest = (row: number, column: number) =>
    asks === "all" && size === columns ? row > (groups ?? rows) : column > (groups ?? columns);
  // In a low box the rows stand side by side, like jars on a shelf.
  const turned = shape > 1.3 && rows > columns + 1;
  const at = (row: number, column: number) =>
    turned ? { x: row * 26 - 13, y: column * 18 - 7 } : { x: column * 18 - 7, y: row * 22 - 11 };
  const end = (row: number) => at(row, columns + (turned ? 1.1 : 1.5));
  const far = asks === "all" ? end(rows) : at(rows, columns);
  return (
    <Art width={far.x + 16} height={far.y + 11}>
      {range(1, rows).map((row) => {
        const [first, last] = [at(row, 1), at(row, columns)];
        const lit = asks === "all" ? row <= counted || answered : row === 1;
        return (
          <g key={row}>
            <rect
              x={first.x - 10}
              y={first.y - 10}
              width={last.x - first.x + 20}
              height={last.y - first.y + 20}
              rx="10"
              class={lit ? "frame lit" : "frame"}
            />
            {range(1, columns).map((column) => {
              const { x, y } = at(row, column);
              const numbered = asks === "columns" && row === 1 && column <= counted;
              const fill = numbered ? "var(--gold)" : COLOURS[Number(isRest(row, column))];
              return (
                <>
                  <circle cx={x} cy={y} r={numbered ? 8.5 : 7} fill={fill} />
                  {numbered && (
                    <Numeral x={x} y={y}>
                      {column}
                    </Numeral>
                  )}
                </>
              );
            })}
            {asks === "all" && (
              <Numeral {...end(row)} size={turned ? 14 : 18}>
                {lit ? row * columns : row === rows ? "?" : ""}
              </Numeral>
            )}
          </g>
        );
      })}
    </Art>
  );
}
