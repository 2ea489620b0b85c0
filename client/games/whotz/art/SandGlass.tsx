import { useId } from "preact/hooks";
import { Art } from "../../../art/Art";
import { INK } from "../../../art/strokes";

const GLASS = "M27 10c0 26 19 30 19 40S27 64 27 90h46c0-26-19-30-19-40s19-14 19-40z";

/** 100 by 100. Left is the share of the sand that is still at the top. */
export function SandGlassShapes({ left }: { left: number }) {
  const inside = useId();
  return (
    <>
      <clipPath id={inside}>
        <path d={GLASS} />
      </clipPath>
      <path d={GLASS} fill="#fff" fill-opacity=".85" />
      <g clip-path={`url(#${inside})`} fill="var(--yellow)">
        <rect x="20" y={50 - 32 * left} width="60" height={32 * left} />
        <path d={`M10 ${104 - 28 * (1 - left)}L50 ${90 - 28 * (1 - left)}l40 14V110H10z`} />
        {left > 0 && <rect x="49" y="50" width="2" height="40" />}
      </g>
      <path d={GLASS} fill="none" stroke={INK} stroke-width="2.5" />
      <path d="M22 7h56M22 93h56" stroke="var(--wood)" stroke-width="8" />
    </>
  );
}

export function SandGlass({ left }: { left: number }) {
  return (
    <Art width={100} height={100}>
      <SandGlassShapes left={left} />
    </Art>
  );
}
