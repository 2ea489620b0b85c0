// Creatures from far away, and from the sea.

import { Both } from "../Art";
import { INK, line } from "../strokes";
import { Cheeks, Muzzle, Smile, type Species } from "./parts";

const THIN_TAIL = "M70 120q24 0 22-24-3-6-7 0 1 16-15 16z";

export const WILD = {
  tiger: {
    fur: "#ff9f2e",
    tail: THIN_TAIL,
    eyes: [35, 51, 5],
    manner: "stomp",
    pitch: 0.6,
    face: (
      <>
        <Both>
          <circle cx="20" cy="27" r="13" fill="#ff9f2e" />
          <circle cx="21" cy="28" r="7" fill="#fff3df" />
        </Both>
        <ellipse cx="50" cy="56" rx="42" ry="35" fill="#ff9f2e" />
        <Both>
          <path
            d="M9 48l16 5-17 4zM10 63l15 1-12 8zM50 21l-5 1 5 20zM36 24l5 13-11-11z"
            fill={INK}
          />
          <circle cx="41" cy="73" r="13" fill="#fff3df" />
        </Both>
        <Muzzle y={66} nose="#e0527a" />
      </>
    ),
  },
  monkey: {
    fur: "#8a5530",
    tail: "M70 120q26 2 24-20-2-12-12-8-4 6 2 7 4-2 4 3 0 12-18 12z",
    eyes: [39, 50, 4.6],
    manner: "hop",
    pitch: 1.35,
    face: (
      <>
        <Both>
          <circle cx="13" cy="55" r="13" fill="#8a5530" />
          <circle cx="13" cy="55" r="8" fill="#f7c9a0" />
        </Both>
        <circle cx="50" cy="54" r="36" fill="#8a5530" />
        {line("M48 20q0-10 10-10", "#8a5530", 5)}
        <Both>
          <circle cx="39" cy="49" r="15" fill="#f7c9a0" />
        </Both>
        <ellipse cx="50" cy="70" rx="26" ry="17" fill="#f7c9a0" />
        {line("M47 63v.1M53 63v.1", INK, 2.6)}
        <Smile wide={12} />
      </>
    ),
  },
  koala: {
    fur: "#9fb0bd",
    eyes: [32, 52, 4.2],
    manner: "sway",
    pitch: 0.95,
    face: (
      <>
        <Both>
          <circle cx="18" cy="36" r="18" fill="#8b9dac" />
          <circle cx="18" cy="38" r="11" fill="#f1f4f7" />
        </Both>
        <ellipse cx="50" cy="58" rx="36" ry="32" fill="#aebdc9" />
        <rect x="41" y="48" width="18" height="25" rx="9" fill="#3f4257" />
        <Cheeks y={66} />
        <Smile y={77} wide={6} />
      </>
    ),
  },
  elephant: {
    fur: "#9cc0f0",
    eyes: [37, 45, 4.4],
    manner: "stomp",
    pitch: 0.4,
    face: (
      <>
        <Both>
          <ellipse cx="18" cy="48" rx="18" ry="28" fill="#7fa6e0" />
          <ellipse cx="18" cy="49" rx="11" ry="19" fill="#ffd0de" />
        </Both>
        <circle cx="50" cy="49" r="30" fill="#9cc0f0" />
        <Both>{line("M39 69q-2 8-8 10", "#fff", 5)}</Both>
        {line("M50 60v20q2 14 16 7", "#9cc0f0", 15)}
        {line("M46 62h8M46 69h8", "#6b90cc", 2)}
        <Cheeks x={31} y={58} />
      </>
    ),
  },
  giraffe: {
    fur: "#ffd25e",
    tail: THIN_TAIL,
    eyes: [38, 50, 4.8],
    manner: "sway",
    pitch: 1,
    face: (
      <>
        <Both>
          {line("M41 28l-3-18", "#e8ac30", 6)}
          <circle cx="38" cy="8" r="6" fill="#a9683c" />
          <path d="M28 46Q8 48 5 30q18-4 27 8z" fill="#e8ac30" />
        </Both>
        <ellipse cx="50" cy="54" rx="27" ry="33" fill="#ffd25e" />
        {line("M52 31h4M36 36v.1M66 38v.1M28 60v.1M73 58v.1", "#c47a3c", 8)}
        <ellipse cx="50" cy="77" rx="24" ry="16" fill="#ffeccb" />
        {line("M43 71v.1M57 71v.1", "#a9683c", 4)}
        <Smile y={79} />
      </>
    ),
  },
  zebra: {
    fur: "#fff",
    tail: THIN_TAIL,
    eyes: [37, 52, 4.6],
    manner: "stomp",
    pitch: 0.9,
    face: (
      <>
        <Both>
          <path d="M26 38Q12 24 18 9q16 6 20 20z" fill="#fff" stroke="#3f4257" stroke-width="3" />
        </Both>
        <ellipse cx="50" cy="56" rx="30" ry="35" fill="#fff" stroke="#d9d5ea" stroke-width="1.5" />
        <Both>
          <path
            d="M50 3l-9 4 3 19 6 6zM28 32l17 7-21 1zM20 50l9 4-9 4zM21 63l12 0-9 8z"
            fill="#3f4257"
          />
        </Both>
        <ellipse cx="50" cy="78" rx="23" ry="16" fill="#a9a6bd" />
        {line("M42 72v.1M58 72v.1", INK, 4)}
        <Smile y={80} />
      </>
    ),
  },
  crab: {
    fur: "#f0564a",
    eyes: [37, 28, 4.8],
    manner: "wobble",
    pitch: 1.45,
    face: (
      <>
        <Both>
          {line("M39 52l-2-20M22 66Q10 60 12 46", "#d63c38", 6)}
          <path d="M12 50C-4 44 0 26 8 22l4 13 7-11c8 8 6 24-7 26z" fill="#f0564a" />
          <circle cx="37" cy="28" r="10" fill="#fff" stroke="#d63c38" stroke-width="2" />
        </Both>
        <ellipse cx="50" cy="67" rx="37" ry="24" fill="#f0564a" />
        <Cheeks y={66} />
        <Smile y={66} wide={11} />
      </>
    ),
  },
  whale: {
    fur: "#3f8fe0",
    tail: "M68 122q18 0 20-16 12-4 10-14-8 0-12 6-4-6-12-4 0 8 7 12-2 6-13 6z",
    eyes: [30, 56, 4.6],
    manner: "sway",
    pitch: 0.35,
    face: (
      <>
        <Both>{line("M50 28Q48 4 34 12", "#8fe3ff", 5)}</Both>
        <path d="M5 64a45 38 0 0 1 90 0q0 27-45 27T5 64z" fill="#3f8fe0" />
        <path d="M8 73q42 6 84 0-8 18-42 18T8 73z" fill="var(--blue-tint)" />
        <Cheeks x={18} y={65} />
        <Smile y={64} wide={10} />
      </>
    ),
  },
  turtle: {
    fur: "#b4d96a",
    tail: "M64 82q30 4 24 36H70z",
    eyes: [38, 55, 5],
    manner: "wobble",
    pitch: 0.65,
    face: (
      <>
        <path d="M3 74a47 58 0 0 1 94 0z" fill="#2f8f66" />
        <Both>{line("M50 17v16M22 28l10 14M6 55l18 5", "#1f6a4a", 3)}</Both>
        {line("M4 75h92", "#e8c66a", 8)}
        <circle cx="50" cy="62" r="29" fill="#b4d96a" />
        <Cheeks x={30} y={68} />
        <Smile />
      </>
    ),
  },
  axolotl: {
    fur: "#ffd3dc",
    tail: "M68 122q28 2 28-26-14 14-28 12z",
    eyes: [31, 56, 4.6],
    manner: "twirl",
    pitch: 1.7,
    face: (
      <>
        <Both>{line("M28 40L16 18M20 50L4 38M18 62L3 62", "#f0509a", 9)}</Both>
        <ellipse cx="50" cy="59" rx="37" ry="30" fill="#ffd3dc" />
        {line("M50 37v.1M42 41v.1M58 41v.1", "#ffa9c0", 4)}
        <Cheeks x={24} y={68} />
        <Smile y={65} wide={12} />
      </>
    ),
  },
} satisfies Record<string, Species>;
