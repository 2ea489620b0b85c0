// Creatures of the farm and the wood.

import { Both } from "../Art";
import { INK, line } from "../strokes";
import { BLUSH, Cheeks, Muzzle, Smile, type Species } from "./parts";

export const FARM = {
  dog: {
    fur: "#f3dcb4",
    tail: "M70 116q18 0 20-22 10 26-20 29z",
    eyes: [37, 48, 5],
    manner: "hop",
    pitch: 0.85,
    face: (
      <>
        <ellipse cx="50" cy="55" rx="34" ry="35" fill="#f3dcb4" />
        <ellipse cx="64" cy="46" rx="12" ry="14" fill="var(--cork)" />
        <Both>
          <path d="M32 21Q4 16 3 56q2 16 13 10 9-16 16-45z" fill="#8a5530" />
        </Both>
        <ellipse cx="50" cy="71" rx="19" ry="15" fill="#fffaf0" />
        <path d="M45 73h10v8a5 5 0 0 1-10 0z" fill={BLUSH} />
        <Muzzle y={65} />
      </>
    ),
  },
  mouse: {
    fur: "#c9bfc9",
    tail: "M70 121q20 2 20-12t8-16q-14 0-12 16 0 9-16 9z",
    eyes: [38, 58, 4.5],
    manner: "twirl",
    pitch: 1.9,
    face: (
      <>
        <Both>
          <circle cx="21" cy="29" r="21" fill="#b5a9b8" />
          <circle cx="22" cy="30" r="14" fill="#ffc2d1" />
        </Both>
        <path d="M18 60a32 30 0 0 1 64 0q-2 24-32 32-30-8-32-32z" fill="#c9bfc9" />
        <Both>{line("M32 73L10 70M33 78l-19 6", "#7d7185", 1.6)}</Both>
        <Muzzle y={74} nose="#f06c8b" />
      </>
    ),
  },
  pig: {
    fur: "#ffb3c1",
    tail: "M72 114q12 4 12-5-8-2-3 6 6 4 12-6l2 3q-10 12-23 6z",
    eyes: [33, 48, 4.5],
    manner: "wobble",
    pitch: 0.75,
    face: (
      <>
        <Both>
          <path d="M15 42Q3 26 10 14q18-2 29 12z" fill="#f58ca6" />
        </Both>
        <ellipse cx="50" cy="56" rx="40" ry="35" fill="#ffb3c1" />
        <ellipse cx="50" cy="62" rx="15" ry="11" fill="#f2789a" />
        {line("M45 60v4M55 60v4", "#9c3558", 4)}
        <Smile y={77} wide={7} />
      </>
    ),
  },
  sheep: {
    fur: "#d8b9a0",
    tail: "M79 106a8 8 0 1 0 .1 0z",
    eyes: [40, 55, 4.2],
    manner: "hop",
    pitch: 1.05,
    face: (
      <>
        {[0, 40, 80, 120, 160, 200, 240, 280, 320].map((turn) => (
          <circle
            key={turn}
            cx="50"
            cy="23"
            r="16"
            fill="#f4f0ff"
            stroke="#d5cdec"
            stroke-width="1.5"
            transform={`rotate(${turn} 50 52)`}
          />
        ))}
        <Both>
          <ellipse cx="17" cy="54" rx="14" ry="7" fill="#b8937a" transform="rotate(-20 17 54)" />
        </Both>
        <ellipse cx="50" cy="58" rx="25" ry="28" fill="#d8b9a0" />
        {line("M35 35v.1M50 33v4M65 35v.1", "#f4f0ff", 19)}
        <Muzzle y={69} nose="#b5566f" />
      </>
    ),
  },
  cow: {
    fur: "#fff",
    tail: "M72 108q16 0 16 8 10 0 6 11-10-2-9-11-2-5-13-4z",
    eyes: [36, 46, 4.8],
    manner: "sway",
    pitch: 0.42,
    face: (
      <>
        <Both>
          <path d="M27 28Q14 20 21 6q4 12 16 14z" fill="#ffe29a" />
          <ellipse cx="13" cy="40" rx="12" ry="8" fill="#6b5a66" />
        </Both>
        <ellipse cx="50" cy="52" rx="33" ry="34" fill="#fff" stroke="#d9d5ea" stroke-width="1.5" />
        <path d="M50 18q22 0 30 22-14 0-18-8-14 0-12-14z" fill="#6b5a66" />
        <ellipse cx="50" cy="74" rx="31" ry="19" fill="#ffc2c9" />
        {line("M39 67v2M61 67v2", "#b5566f", 5)}
        <Smile y={78} />
      </>
    ),
  },
  chick: {
    fur: "#ffe14d",
    tail: "M72 112l16-12-2 9 8 1-20 11z",
    eyes: [35, 52, 4.8],
    manner: "hop",
    pitch: 2,
    face: (
      <>
        {line("M50 22V8M46 22l-8-10M54 22l8-10", "#ffc400", 5)}
        <circle cx="50" cy="55" r="37" fill="#ffe14d" />
        <Cheeks y={64} />
        <path d="M39 63l11-7 11 7-11 10z" fill="#f2762e" stroke="#f2762e" stroke-width="2" />
        {line("M41 63q9 4 18 0", "#b8481a", 1.6)}
      </>
    ),
  },
  hedgehog: {
    fur: "#f3d2a8",
    tail: "M66 84l20 2-8 8 14 6-12 6 10 10-18 2z",
    eyes: [38, 58, 4.2],
    manner: "twirl",
    pitch: 1.5,
    face: (
      <>
        <path
          d="M14 82L2 68l9-5-10-14 12-2-5-17 13 2 1-18 13 7 6-16 9 12 9-12 6 16 13-7 1 18 13-2-5 17 12 2-10 14 9 5-12 14z"
          fill="#7a5240"
          stroke="#7a5240"
          stroke-width="2"
        />
        <path d="M50 46C36 28 16 44 19 66q4 24 31 26 27-2 31-26c3-22-17-38-31-20z" fill="#f3d2a8" />
        <Cheeks x={29} y={70} />
        <Muzzle y={72} />
      </>
    ),
  },
  bat: {
    fur: "#9a7be0",
    tail: "M68 88q22-10 30 16-8-4-10 6-8-6-16 4z",
    eyes: [36, 56, 5.5],
    manner: "twirl",
    pitch: 1.8,
    face: (
      <>
        <Both>
          <path d="M16 56Q0 30 6 4q26 8 38 30z" fill="#7e5fd0" />
          <path d="M19 42q-8-14-6-27 14 6 21 19z" fill="#ffb3d9" />
        </Both>
        <ellipse cx="50" cy="60" rx="37" ry="31" fill="#9a7be0" />
        <Cheeks y={69} />
        <Both>
          <path d="M40 73l3 8 3-7z" fill="#fff" />
        </Both>
        {line("M37 71q13 8 26 0M47 65v.1M53 65v.1", INK, 2.6)}
      </>
    ),
  },
  raccoon: {
    fur: "#8f97a6",
    tail: "M68 120q28 4 26-28-14 2-16 14-4 4-10 4z",
    eyes: [33, 53, 4],
    manner: "wobble",
    pitch: 1.15,
    face: (
      <>
        <Both>
          <path d="M14 44Q8 16 20 12q14 2 20 16z" fill="#5c6275" />
          <path d="M20 34q-2-12 2-14 7 2 10 9z" fill="#e8eaf2" />
        </Both>
        <path d="M3 64Q12 22 50 22t47 42Q78 90 50 90T3 64z" fill="#a3abba" />
        <Both>
          <path
            d="M9 63q8-26 28-24 12 4 10 20-16 14-38 4z"
            fill="#3f4257"
            stroke="#f4f5fa"
            stroke-width="3"
          />
          <circle cx="33" cy="53" r="7" fill="#fff" />
        </Both>
        <ellipse cx="50" cy="74" rx="17" ry="14" fill="#f4f5fa" />
        <Muzzle y={70} />
      </>
    ),
  },
  deer: {
    fur: "#d98f4e",
    tail: "M72 114q12 0 14-12 6 18-12 19z",
    eyes: [37, 56, 5.2],
    manner: "hop",
    pitch: 1.25,
    face: (
      <>
        <Both>
          {line("M38 32Q26 22 27 4M30 21l-13-6M28 14l9-7", "#8a5530", 5)}
          <path d="M26 52Q4 54 2 34q20-4 28 10z" fill="#c47a3c" />
        </Both>
        <path d="M20 56a30 29 0 0 1 60 0q-2 34-30 37-28-3-30-37z" fill="#d98f4e" />
        {line("M50 36v.1M42 41v.1M58 41v.1", "#fff3df", 5)}
        <ellipse cx="50" cy="79" rx="16" ry="13" fill="#fff3df" />
        <Muzzle y={75} />
      </>
    ),
  },
} satisfies Record<string, Species>;
