// Pictures for the settings about time, which every game has.
import { Art } from "./Art";

export function Snail() {
  return (
    <Art width={60} height={48}>
      <path d="M3 43q8-7 36-7l4-17q7-5 11 2 1 22-14 22z" fill="var(--grass)" />
      <path d="M46 18l-3-9M52 18l3-9" stroke="var(--leaf)" stroke-width="2.5" />
      <circle cx="24" cy="24" r="16" fill="var(--orange)" />
      <path
        d="M24 24a3 3 0 0 1 6 0 7 7 0 0 1-14 0 10 10 0 0 1 18-6"
        fill="none"
        stroke="var(--wood)"
        stroke-width="2.5"
      />
      <circle cx="50" cy="24" r="1.8" fill="var(--ink)" />
    </Art>
  );
}

/** A clock with this share of its face filled. Null is no end. */
export function Dial({ share }: { share: number | null }) {
  const turn = (share ?? 0) * 2 * Math.PI;
  const [x, y] = [24 + 18 * Math.sin(turn), 24 - 18 * Math.cos(turn)];
  return (
    <Art width={48} height={48}>
      <circle cx="24" cy="24" r="21" fill="var(--white)" stroke="var(--ink)" stroke-width="3" />
      {share === null ? (
        <path
          d="M24 24c-4-8-13-6-13 0s9 8 13 0 13-6 13 0-9 8-13 0"
          fill="none"
          stroke="var(--twilight)"
          stroke-width="3.5"
        />
      ) : (
        <path d={`M24 24V6A18 18 0 ${Number(share > 0.5)} 1 ${x} ${y}z`} fill="var(--orange)" />
      )}
    </Art>
  );
}
