// Each team's own kind of bug, in the order of the teams' names. Most are seen from above.
import { Art, Both } from "../../../art/Art";
import { blot, INK, line } from "../../../art/strokes";
import { range } from "../../../range";

const GAUZE = "#e6f7ff";

/** An outlined shape, or with a width a line. */
type Part = [path: string, colour: string, width?: number];

interface Kind {
  /** The left one of each pair. */
  sides: Part[];
  body: Part[];
  head: [x: number, y: number, radius: number, colour: string];
}

/** From one end to the other, and so much to either side. */
function oval(x1: number, y1: number, x2: number, y2: number, bulge: number): string {
  const turn = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const arc = `A${Math.hypot(x2 - x1, y2 - y1) / 2} ${bulge} ${turn} 0 0`;
  return `M${x1} ${y1}${arc} ${x2} ${y2}${arc} ${x1} ${y1}z`;
}

const trunk = (top: number, bottom: number, bulge: number) => oval(50, top, 50, bottom, bulge);
const ball = (x: number, y: number, radius: number) => oval(x - radius, y, x + radius, y, radius);
const thin = (path: string): Part => [path, INK, 3.5];
const FEELER = thin("M44 16Q41 5 32 5");
const LEGS = thin("M34 48L14 40M32 62H8M34 76L15 88");
const beads = (colours: string[], spots: number[][], radius: number) =>
  spots.map(([x = 0, y = 0], at): Part => [ball(x, y, radius), colours[at % 2] as string]);

const KINDS: Kind[] = [
  {
    sides: [FEELER, LEGS],
    body: [
      [trunk(28, 96, 35), "#f0483e"],
      thin("M50 30v65"),
      ["M33 56v.1M67 56v.1M35 77v.1M65 77v.1", INK, 13],
    ],
    head: [50, 26, 17, INK],
  },
  {
    sides: [FEELER, [oval(42, 46, 2, 34, 14), GAUZE], [oval(42, 52, 8, 68, 10), GAUZE]],
    body: [
      thin("M50 88v10"),
      [trunk(30, 92, 23), "#ffd23c"],
      ["M31 54h38M31 68h38M39 81h22", INK, 7],
    ],
    head: [50, 27, 17, "#ffd23c"],
  },
  {
    sides: [LEGS, ["M40 24Q22 14 42 3M33 13l9 1", "var(--wood)", 6]],
    body: [[trunk(36, 98, 27), "#3f8ff0"], thin("M50 44v53"), ["M32 62q1-9 7-13", "#fff", 4]],
    head: [50, 32, 16, "#2957a8"],
  },
  {
    sides: [thin("M44 16Q30-2 6 12M40 46L22 38"), ["M42 72L16 50l4 42-10 3", "#8a5a2b", 6]],
    body: [[trunk(30, 94, 16), "#b9803f"], thin("M38 52l12 12 12-12M50 64v22")],
    head: [50, 26, 15, "#d6a262"],
  },
  {
    sides: [
      [oval(45, 20, 28, 2, 5), "var(--paper-shade)"],
      ["M48 34Q4 40 3 78q24 14 45-8z", "#c9b3e6"],
      [ball(23, 66, 7), "#fff3b0"],
    ],
    body: [[trunk(30, 90, 10), "var(--paper-shade)"]],
    head: [50, 28, 15, "var(--paper-shade)"],
  },
  {
    sides: [FEELER, ["M24 84l-11 4M33 95l-5 4M23 72H13", "var(--yellow)", 4]],
    body: [
      [ball(50, 76, 19), "#fff066"],
      [oval(50, 32, 20, 68, 12), "var(--ink-soft)"],
      [oval(50, 32, 80, 68, 12), "var(--ink-soft)"],
    ],
    head: [50, 26, 16, "#ff8a3c"],
  },
  {
    sides: [thin("M44 14l-5-9-11 3M46 46L26 36l-8 8M46 52H24L12 62M46 56L26 70l-4 18")],
    body: [
      [trunk(60, 98, 16), "#c4502f"],
      [trunk(36, 64, 9), "#c4502f"],
    ],
    head: [50, 25, 16, "#c4502f"],
  },
  {
    sides: [
      FEELER,
      [oval(48, 58, 16, 92, 16), "#ffab5e"],
      [oval(48, 56, 4, 20, 21), "#ff7fb5"],
      ["M20 35v.1M28 79v.1", "#fff", 12],
    ],
    body: [[trunk(32, 86, 7), "var(--twilight)"]],
    head: [50, 28, 13, "var(--twilight)"],
  },
  {
    sides: [],
    body: [
      thin("M10 82v9M27 72v10M46 72v10M62 84v9M70 26l-5-14M84 26l5-14"),
      ...beads(
        ["var(--grass)", "#4cb552"],
        [
          [13, 74],
          [27, 62],
          [46, 62],
          [62, 74],
          [76, 60],
        ],
        13,
      ),
    ],
    head: [77, 38, 18, "var(--grass)"],
  },
  {
    sides: [
      [oval(47, 38, 0, 26, 9), GAUZE],
      [oval(47, 44, 3, 56, 9), GAUZE],
    ],
    body: [[trunk(26, 100, 7), "#19c2d0"], thin("M45 62h10M45 72h10M46 82h8")],
    head: [50, 20, 15, "#19c2d0"],
  },
  {
    sides: [],
    body: [
      thin("M74 34l-4-16M86 34l5-16"),
      ["M2 90q12-14 66-14V46h24q6 44-22 44z", "#f5dca0"],
      [ball(38, 54, 28), "#ff9a4d"],
      thin("M38 54a5 5 0 0 1 10 0 12 12 0 0 1-24 0 18 18 0 0 1 32-11"),
    ],
    head: [80, 45, 16, "#f5dca0"],
  },
  {
    sides: [
      ["M38 46Q24 16 12 22M34 54Q16 36 4 46M34 62Q14 56 6 74M39 69Q22 74 22 94", INK, 4.5],
      thin("M50 0v30"),
    ],
    body: [[ball(50, 52, 25), "#7a5fe0"]],
    head: [50, 60, 18, "#9d87f0"],
  },
  {
    sides: [],
    body: [
      thin("M78 30Q70 8 52 8M84 30q0-18 10-24M66 62l4 24h8"),
      [oval(3, 70, 78, 48, 14), "#7fd23c"],
      ["M48 64L26 28 14 88H6", "var(--leaf)", 7],
    ],
    head: [80, 43, 17, "#a5e566"],
  },
  {
    sides: [],
    body: [
      ["M16 44v-9M4 50l-3-6M29 48l5-7M10 84l-3 7", "var(--yellow)", 4],
      ...beads(
        ["#eaff5a", "#eaff5a"],
        [
          [16, 66],
          [33, 76],
        ],
        14,
      ),
      ...beads(
        ["#8a6a9e", "#6c5083"],
        [
          [52, 78],
          [68, 68],
        ],
        14,
      ),
    ],
    head: [78, 44, 18, "#8a6a9e"],
  },
  {
    sides: [
      thin(
        `M42 14L28 6l-8 6${range(0, 5)
          .map((leg) => `M32 ${36 + leg * 10}l-15 4`)
          .join("")}`,
      ),
    ],
    body: [
      [trunk(18, 98, 27), "#9aa5bd"],
      thin("M26 44q24 9 48 0M23 58q27 9 54 0M25 72q25 9 50 0M32 85q18 7 36 0"),
    ],
    head: [50, 25, 15, "#6f7b96"],
  },
  {
    sides: [["M47 40L4 8Q0 56 47 50z", "#fffbd6"], thin("M49 72Q44 88 26 98M50 72v27")],
    body: [[trunk(28, 80, 7), "#e8c35a"]],
    head: [50, 24, 13, "#e8c35a"],
  },
  {
    sides: [LEGS, thin("M48 14L36 12 30 3")],
    body: [
      ["M50 30V3", "#1d7d6a", 8],
      [trunk(42, 98, 26), "#3ccfae"],
      ["M38 58v26M50 56v34M62 58v26", "#1d7d6a", 3],
    ],
    head: [50, 36, 15, "#28a58b"],
  },
  {
    sides: [
      FEELER,
      thin(
        range(0, 7)
          .map((leg) => `M46 ${36 + leg * 8}q-16-5-26 4`)
          .join(""),
      ),
    ],
    body: beads(
      ["#ff8a3c", "#ffc46b"],
      range(0, 5).map((ring) => [50, 89 - ring * 10]),
      10,
    ),
    head: [50, 24, 15, "#ff8a3c"],
  },
  {
    sides: [
      thin("M45 14Q30 0 10 6"),
      [oval(48, 34, 10, 94, 16), "#ddffe2"],
      ["M46 38L14 88M22 52l20 14M14 68l18 12", "#68c47a", 2],
    ],
    body: [[trunk(28, 84, 6), "var(--green)"]],
    head: [50, 24, 13, "var(--green)"],
  },
  {
    sides: [thin("M34 42L16 32M32 52H12")],
    body: [
      [trunk(26, 88, 21), "#4a6b3a"],
      [oval(36, 40, 28, 99, 13), "#ffe9c9"],
      [oval(64, 40, 72, 99, 13), "#ffe9c9"],
      ["M35 46l-6 46M65 46l6 46M28 22v.1M72 22v.1", "#ff8a3c", 3],
    ],
    head: [50, 26, 20, "#7fa35a"],
  },
];

function drawn(parts: Part[]) {
  return parts.map(([path, colour, width]) =>
    width ? line(path, colour, width) : blot(path, colour),
  );
}

/** 100 by 100. */
export function TeamBugShapes({ team }: { team: number }) {
  const { sides, body, head } = KINDS[team % KINDS.length] as Kind;
  const [x, y, radius, colour] = head;
  return (
    <g stroke={INK} stroke-width="2.5">
      <Both>{drawn(sides)}</Both>
      {drawn(body)}
      <circle cx={x} cy={y} r={radius} fill={colour} />
      <path d={`M${x - 6} ${y - 3}v.1M${x + 6} ${y - 3}v.1`} stroke="#fff" stroke-width="11" />
      <path d={`M${x - 5} ${y - 3}v.1M${x + 5} ${y - 3}v.1`} stroke-width="5" />
      <path d={`M${x - 4} ${y + 6}q4 4 8 0`} fill="none" stroke="#fff" stroke-width="2" />
    </g>
  );
}

export function TeamBug({ team }: { team: number }) {
  return (
    <Art width={100} height={100} touch="chirp">
      <TeamBugShapes team={team} />
    </Art>
  );
}
