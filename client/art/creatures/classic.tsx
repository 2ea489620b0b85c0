// The twelve creatures that are offered first, from whom the bots come too.

import { Both } from "../Art";
import { INK, line } from "../strokes";
import { BLUSH, Cheeks, Muzzle, type Species } from "./parts";

export const CLASSIC = {
  fox: {
    fur: "#f98a3c",
    tail: "M68 120q30 2 29-32-6 12-20 12-8 4-9 20z",
    eyes: [34, 51, 5],
    manner: "twirl",
    pitch: 1.1,
    face: (
      <>
        <Both>
          <path d="M14 48Q6 20 15 7q19 5 28 22z" fill="#f2762e" />
          <path d="M20 36q-4-11-1-20 9 4 14 13z" fill="#5b2a1e" />
        </Both>
        <path d="M4 62Q14 22 50 22t46 40Q76 90 50 91 24 90 4 62z" fill="#f98a3c" />
        <path d="M4 62q28-10 46 10 18-20 46-10Q76 90 50 91 24 90 4 62z" fill="#fff6ea" />
        <Cheeks x={24} y={69} />
        <Muzzle y={73} />
      </>
    ),
  },
  owl: {
    fur: "#a8744f",
    tail: "M70 108l20 6-6 3 4 6-20-2z",
    eyes: [33, 48, 6.5],
    manner: "sway",
    pitch: 0.7,
    face: (
      <>
        <path
          d="M13 10q14 11 37 10 23 1 37-10 5 18 3 44-2 38-40 38T10 54q-2-26 3-44z"
          fill="#a8744f"
        />
        <ellipse cx="50" cy="79" rx="23" ry="13" fill="#e9c9a0" />
        <Both>
          <circle cx="32" cy="48" r="18" fill="#fff6e0" />
          <circle cx="33" cy="48" r="11" fill="var(--gold)" />
          {line("M38 79q4 5 8 0", "#a8744f", 2.6)}
        </Both>
        <path d="M44 58q6-5 12 0l-6 12z" fill="#f2762e" stroke="#f2762e" stroke-width="2" />
      </>
    ),
  },
  frog: {
    fur: "#62c554",
    eyes: [29, 31, 6],
    manner: "hop",
    pitch: 0.6,
    face: (
      <>
        <ellipse cx="50" cy="60" rx="45" ry="30" fill="#62c554" />
        <path d="M14 76q36-10 72 0-12 14-36 14T14 76z" fill="#d3f2a3" />
        <Both>
          <circle cx="28" cy="31" r="17" fill="#62c554" />
          <circle cx="28" cy="31" r="11.5" fill="#fff" />
          <circle cx="45" cy="50" r="1.6" fill={INK} />
        </Both>
        <path d="M28 59q22 6 44 0-5 19-22 19T28 59z" fill={INK} />
        <path d="M40 75q10-9 20 0-10 6-20 0z" fill={BLUSH} />
        <Cheeks x={17} y={58} />
      </>
    ),
  },
  cat: {
    fur: "#adb5d6",
    tail: "M70 120q24 0 22-24-3-6-7 0 1 16-15 16z",
    eyes: [33, 54, 5.5],
    manner: "sway",
    pitch: 1.3,
    face: (
      <>
        <Both>
          <path d="M12 50Q8 22 15 10q16 3 27 18z" fill="#9aa3c7" />
          <path d="M19 36q-2-11 0-18 8 3 13 10z" fill="#ffb9c6" />
        </Both>
        <ellipse cx="50" cy="57" rx="41" ry="33" fill="#adb5d6" />
        {line("M50 26v11M40 27l1.5 8M60 27l-1.5 8", "#737ca8", 4)}
        <ellipse cx="50" cy="71" rx="18" ry="13" fill="#f4f3ff" />
        <Both>{line("M22 64L4 61M22 70L5 74", "#737ca8", 2)}</Both>
        <Muzzle y={66} nose="#f06c8b" />
      </>
    ),
  },
  dragon: {
    fur: "#36c2b0",
    tail: "M68 122q22 2 25-18l6 2-7-14-10 11 5 1q-5 7-19 2z",
    eyes: [35, 46, 5.5],
    manner: "stomp",
    pitch: 0.5,
    face: (
      <>
        <Both>
          <path d="M24 32Q14 20 19 5q6 12 19 17z" fill="#ffe29a" />
          <path d="M20 42L2 38l6 11-5 9 17 4z" fill="#a070f0" />
        </Both>
        <path d="M41 24l9-15 9 15z" fill="#a070f0" stroke="#a070f0" stroke-width="3" />
        <ellipse cx="50" cy="52" rx="35" ry="32" fill="#36c2b0" />
        <ellipse cx="50" cy="72" rx="29" ry="20" fill="#9be8d3" />
        <Both>
          <ellipse cx="42" cy="63" rx="2.5" ry="2" fill="#1d8576" />
          <path d="M37 76l3 7 4-5z" fill="#fff" />
        </Both>
        {line("M33 73q17 11 34 0", INK, 2.6)}
      </>
    ),
  },
  rabbit: {
    fur: "#fff7fd",
    tail: "M80 106a8 8 0 1 0 .1 0z",
    eyes: [36, 61, 5],
    manner: "hop",
    pitch: 1.6,
    face: (
      <>
        <Both>
          <ellipse cx="33" cy="26" rx="11" ry="25" fill="#f3e6f2" transform="rotate(-10 33 26)" />
          <ellipse cx="33" cy="26" rx="5" ry="18" fill="#ffadc2" transform="rotate(-10 33 26)" />
        </Both>
        <ellipse
          cx="50"
          cy="66"
          rx="36"
          ry="29"
          fill="#fff7fd"
          stroke="#dcc6de"
          stroke-width="1.5"
        />
        <Cheeks y={73} />
        <path d="M46 77h8v7h-8z" fill="#fff" stroke={INK} stroke-width="1.8" />
        <Muzzle y={71} nose="#f06c8b" />
      </>
    ),
  },
  bear: {
    fur: "#bb7a48",
    eyes: [33, 50, 5],
    manner: "stomp",
    pitch: 0.45,
    face: (
      <>
        <Both>
          <circle cx="21" cy="26" r="15" fill="#a9683c" />
          <circle cx="22" cy="27" r="8" fill="#efc08e" />
        </Both>
        <ellipse cx="50" cy="56" rx="40" ry="35" fill="#bb7a48" />
        <ellipse cx="50" cy="69" rx="19" ry="15" fill="#f7dab2" />
        <Cheeks x={22} y={64} />
        <Muzzle y={65} />
      </>
    ),
  },
  octopus: {
    fur: "#f985bb",
    tail: "M70 122q22 2 22-14-3-7-8 0 0 7-14 5z",
    eyes: [36, 46, 5.5],
    manner: "wobble",
    pitch: 0.9,
    face: (
      <>
        <Both>{line("M28 62Q14 82 7 68M40 68q-2 24-16 19", "#ec63a4", 11)}</Both>
        {line("M50 68v21", "#ec63a4", 11)}
        <path d="M15 46a35 37 0 0 1 70 0q0 28-35 28T15 46z" fill="#f985bb" />
        <circle cx="33" cy="24" r="4" fill="#ffc2df" />
        <circle cx="43" cy="18" r="2.5" fill="#ffc2df" />
        <path d="M43 57h14a7 7 0 0 1-14 0z" fill={INK} />
      </>
    ),
  },
  panda: {
    fur: "#4a4468",
    eyes: [34, 51, 4],
    manner: "wobble",
    pitch: 0.8,
    face: (
      <>
        <Both>
          <circle cx="20" cy="26" r="14" fill="#4a4468" />
        </Both>
        <ellipse cx="50" cy="56" rx="41" ry="35" fill="#fff" stroke="#d9d5ea" stroke-width="1.5" />
        <Both>
          <ellipse cx="32" cy="53" rx="11" ry="14" fill="#4a4468" transform="rotate(25 32 53)" />
          <circle cx="34" cy="51" r="6.5" fill="#fff" />
        </Both>
        <Cheeks x={23} y={72} />
        <Muzzle y={69} />
      </>
    ),
  },
  unicorn: {
    fur: "#eee4ff",
    tail: "M70 104q20-10 20 6 0 8 8 10-18 8-28-6z",
    eyes: [36, 55, 5],
    manner: "twirl",
    pitch: 1.4,
    face: (
      <>
        <Both>
          <path d="M20 44q-7-16-2-27 13 4 19 16z" fill="#eee4ff" />
          <circle cx="17" cy="54" r="12" fill="#7fd3ff" />
          <circle cx="19" cy="70" r="10" fill="var(--purple)" />
        </Both>
        <ellipse cx="50" cy="58" rx="32" ry="33" fill="#fff" />
        <ellipse cx="50" cy="77" rx="24" ry="16" fill="#ffd9e8" />
        <path d="M22 44q4-22 28-21t28 21q-12 2-20-8-12 14-36 8z" fill="#f985bb" />
        <path d="M42 30L50 2l8 28q-8 4-16 0z" fill="var(--gold)" />
        {line("M45 22l10-3M47 14l6-2", "var(--gold-shade)", 1.6)}
        {line("M41 80q9 7 18 0M43 72v.1M57 72v.1", INK, 2.6)}
      </>
    ),
  },
  penguin: {
    fur: "#44579e",
    eyes: [35, 54, 5],
    manner: "sway",
    pitch: 1.2,
    face: (
      <>
        {line("M50 18q-2-8-8-10M51 18q2-9 9-10", "#44579e", 4)}
        <ellipse cx="50" cy="54" rx="40" ry="38" fill="#44579e" />
        <path d="M50 44C38 24 17 36 18 58q2 28 32 28t32-28c1-22-20-34-32-14z" fill="#fff" />
        <Cheeks x={27} y={67} />
        <path
          d="M41 64q9-7 18 0l-9 10z"
          fill="var(--orange)"
          stroke="var(--orange)"
          stroke-width="2"
        />
      </>
    ),
  },
  lion: {
    fur: "#ffcb57",
    tail: "M70 118q16 0 17-12c-9-3 0-14 5-16 5 6 7 14-1 16q-1 18-21 16z",
    eyes: [38, 48, 4.5],
    manner: "stomp",
    pitch: 0.55,
    face: (
      <>
        {[0, 36, 72, 108, 144, 180, 216, 252, 288, 324].map((turn) => (
          <circle
            key={turn}
            cx="50"
            cy="19"
            r="15"
            fill="#d9732b"
            transform={`rotate(${turn} 50 51)`}
          />
        ))}
        <Both>
          <circle cx="27" cy="29" r="8" fill="#ffcb57" />
        </Both>
        <circle cx="50" cy="53" r="30" fill="#ffcb57" />
        <ellipse cx="50" cy="66" rx="15" ry="12" fill="#fff3d1" />
        <Muzzle y={62} nose="#8a4520" />
      </>
    ),
  },
} satisfies Record<string, Species>;
