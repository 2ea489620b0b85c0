import type { VNode } from "preact";
import type { Hat } from "../../protocol";
import { At, Star } from "../Art";
import { blot, line } from "../strokes";

/** Each sits on the origin. */
const HATS: Record<Hat, VNode> = {
  wizard: (
    <>
      {blot("M-21-2Q-10-38 14-46 10-26 21-2z", "#6a4fe0")}
      {line("M-30 0q30 7 60 0", "#8a72f5", 8)}
      <At x={1} y={-17} size={0.75}>
        <Star />
      </At>
    </>
  ),
  party: (
    <>
      {blot("M-17 2L0-38 17 2q-17 6-34 0z", "#ff6fa5")}
      {line("M-11-8l18-9M-4-24l6-3M0 1l12-7", "var(--yellow-tint)", 4)}
      {line("M0-39v.1", "#6fd6e8", 12)}
    </>
  ),
  chef: (
    <>
      {line("M-17-21v.1M0-27v8M17-21v.1", "#fff", 24)}
      {blot("M-19-16h38V3q-19 4-38 0z", "#e9e6f7")}
    </>
  ),
  flowers: (
    <>
      {line("M-29 6q29-18 58 0", "#3f9a6b", 5)}
      {line("M-24 2v.1M24 2v.1", "#ff8fc0", 16)}
      {line("M-9-5v.1M9-5v.1", "#fff", 17)}
      {line("M-24 2v.1M24 2v.1M-9-5v.1M9-5v.1", "var(--gold)", 6)}
    </>
  ),
  straw: (
    <>
      {blot("M-40 3q40-16 80 0-40 10-80 0zM-19-2c0-28 38-28 38 0z", "#f0cf7a")}
      {line("M-17-5q17 4 34 0", "var(--red)", 5)}
    </>
  ),
  toadstool: (
    <>
      {blot("M-34 3c0-40 68-40 68 0q-34 7-68 0z", "#e8434f")}
      {line("M-18-8v.1M0-17v.1M19-7v.1M2-2v.1", "#fff", 8)}
    </>
  ),
  pirate: (
    <>
      {blot("M-38 2q4-14 16-14c8-24 36-24 44 0q12 0 16 14-38 6-76 0z", "#3f4257")}
      {line("M-36 2q36 6 72 0", "var(--gold)", 3)}
      {line("M-7-18l14 11M7-18L-7-7", "#fff", 4)}
    </>
  ),
  captain: (
    <>
      {blot("M-22 0l-8-16q30-16 60 0L22 0z", "#fff")}
      {line("M-21 0q21 7 42 0", "#27408f", 9)}
      <At x={0} y={-12} size={0.6}>
        <Star />
      </At>
    </>
  ),
  paper: (
    <>
      {blot("M-22-6L0-34 22-6z", "var(--sky)")}
      {blot("M-36-12q36 10 72 0L24 4h-48z", "#e2f5ff")}
    </>
  ),
  bobble: (
    <>
      {blot("M-25 0c0-38 50-38 50 0z", "#1f9fb5")}
      {line("M-24 1h48M0-31v.1", "#fff", 12)}
      {line("M-17-12l6-4 6 4 5-4 5 4 6-4 6 4", "var(--gold)", 3)}
    </>
  ),
  viking: (
    <>
      {blot("M-20-4Q-42-8-36-34q4 16 20 17zM20-4Q42-8 36-34q-4 16-20 17z", "#fff3d1")}
      {blot("M-24 0c0-34 48-34 48 0z", "#9fb0c8")}
      {line("M-23 1h46M0-23V0", "var(--gold-shade)", 6)}
    </>
  ),
  top: (
    <>
      {blot("M-17 0l-3-36h40L17 0z", "#54486e")}
      {line("M-15-7h30", "#ff6fa5", 6)}
      {line("M-28 0q28 6 56 0", "#54486e", 7)}
    </>
  ),
  propeller: (
    <>
      {blot("M-24 3c0-32 48-32 48 0z", "var(--red)")}
      {blot("M-10 3Q-10-16 0-21 10-16 10 3z", "var(--gold)")}
      {line("M0-21v-9M-23 3h58", "var(--blue)", 5)}
      {blot("M0-31c-28-14-28 10 0 0 28-10 28 14 0 0z", "var(--green)")}
    </>
  ),
  feelers: (
    <>
      {line("M-25 6q25-18 50 0M-10-2q0-16-11-24M10-2q0-16 11-24", "var(--green)", 4)}
      <At x={-22} y={-29}>
        <Star />
      </At>
      <At x={22} y={-29}>
        <Star />
      </At>
    </>
  ),
  crown: (
    <>
      <path
        d="M-21 3l-5-28 15 11L0-32l11 18 15-11-5 28z"
        fill="var(--gold)"
        stroke="var(--gold-shade)"
        stroke-width="2.5"
      />
      {line("M0-7v.1", "var(--red)", 8)}
    </>
  ),
};

/** On top of a face of 100 by 100. */
export function HatShapes({ hat, brow }: { hat: Hat; brow: number }) {
  return (
    <At x={52} y={brow} turn={6}>
      {HATS[hat]}
    </At>
  );
}
