// Clues as pictures, with legs and fingers that can be counted.
import { Art } from "../../../art/Art";

const LEGS = "M38 44Q24 18 12 22M34 52Q16 36 4 46M34 60Q14 56 6 72M39 67Q22 74 22 92";

export function Spider() {
  return (
    <Art width={100} height={100}>
      <g fill="none" stroke="var(--ink)" stroke-width="5">
        <path d={LEGS} />
        <path d={LEGS} transform="matrix(-1 0 0 1 100 0)" />
      </g>
      <circle cx="50" cy="55" r="22" fill="var(--twilight)" />
      <path d="M42 50v.1M58 50v.1" stroke="#fff" stroke-width="13" />
      <path d="M43 51v.1M57 51v.1" stroke="var(--ink)" stroke-width="6" />
      <path d="M43 63q7 7 14 0" fill="none" stroke="#fff" stroke-width="2.5" />
    </Art>
  );
}

const FINGERS = "M38 76L13 56M39 58L29 20M52 55V11M63 58l9-38M70 68l18-28";

export function Glove() {
  return (
    <Art width={100} height={100}>
      <path d={FINGERS} stroke="var(--ink)" stroke-width="16" />
      <circle cx="53" cy="70" r="24" fill="var(--ink)" />
      <path d={FINGERS} stroke="var(--orange)" stroke-width="11" />
      <circle cx="53" cy="70" r="21.5" fill="var(--orange)" />
      <rect x="37" y="86" width="32" height="11" rx="4" fill="var(--red)" />
    </Art>
  );
}
