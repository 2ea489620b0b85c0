import { Art, At } from "../../../art/Art";
import { BugShapes, LeafShapes } from "./Bug";

/** 100 by 100. */
export function BagShapes() {
  return (
    <>
      <At x={33} y={0} size={0.36}>
        <BugShapes shell={1} />
      </At>
      <path d="M36 36L24 17q13-1 26 4 13-5 26-4L64 36z" fill="#c98a4b" />
      <path
        d="M36 34C10 50 4 96 30 97h40c26-1 20-47-6-63z"
        fill="var(--cork)"
        stroke="var(--wood)"
        stroke-width="2.5"
      />
      <path
        d="M33 35h34M58 36q9 6 8 16M58 36q1 9-4 14"
        fill="none"
        stroke="var(--red)"
        stroke-width="4"
      />
      <At x={35} y={57} size={0.3}>
        <LeafShapes />
      </At>
    </>
  );
}

export function Bag() {
  return (
    <Art width={100} height={100} touch="rustle" idle="wiggle">
      <BagShapes />
    </Art>
  );
}
