// The pictures by which settings are chosen.
import { Art, At } from "../../../art/Art";
import { Emblem } from "../../../art/brewing/ingredients";
import { PotionShapes } from "../../../art/brewing/potionCard";
import type { Level, Pace, ShippedDeck } from "../../../protocol";
import { range } from "../../../range";
import { SEVEN } from "../samples";
import { SmallCard } from "./pictures";

const COLOURS = ["blue", "yellow", "red"] as const;

/** A sum that is typical of each deck. */
const SAMPLES: Record<ShippedDeck, readonly number[]> = {
  standard: [4, 3],
  "sums-to-5": [2, 1],
  "bonds-to-10": [7, 3],
  "sums-to-20": [9, 8],
  "three-addends": [4, 3, 1],
  tens: [30, 20],
  doubles: [6, 6],
  "bonds-to-20": [13, 7],
  "bonds-to-100": [65, 35],
  "take-away": [9, -4],
  "times-tables": [6, 4],
};

export function CardsPicture({ values, sign }: { values: readonly number[]; sign?: string }) {
  const step = values.length > 2 ? 30 : sign ? 62 : 50;
  return (
    <Art width={110} height={60}>
      {values.map((value, index) => (
        <At key={index} x={33 + (index - (values.length - 1) / 2) * step} y={8} size={0.44}>
          <SmallCard card={{ value, colour: COLOURS[index] ?? "red" }} />
        </At>
      ))}
      {sign && (
        <>
          <circle cx="55" cy="30" r="11" fill="var(--gold)" />
          <text x="55" y="38" font-size="26" fill="var(--ink)">
            {sign}
          </text>
        </>
      )}
    </Art>
  );
}

export function DeckPicture({ deck }: { deck: ShippedDeck }) {
  const sign = deck === "times-tables" ? "×" : deck === "take-away" ? undefined : "+";
  const values = SAMPLES[deck];
  return <CardsPicture values={values} sign={values.length > 2 ? undefined : sign} />;
}

/** Cards face down: more of them for a quicker deal. */
export function PilePicture({ pace = "steady" }: { pace?: Pace }) {
  const count = { gentle: 1, steady: 2, quick: 4 }[pace];
  return (
    <Art width={110} height={60}>
      {range(0, count - 1).map((card) => (
        <At key={card} x={36 + (card - (count - 1) / 2) * 18} y={9} size={0.42} turn={card * 4}>
          <SmallCard />
        </At>
      ))}
    </Art>
  );
}

/** What each level looks at: only the number, the count of cards too, or the colours as well. */
export function LevelPicture({ level }: { level: Level }) {
  return (
    <Art width={110} height={60}>
      <circle cx="28" cy="30" r="25" fill="var(--green)" />
      <text x="28" y="44" font-size="40" fill="var(--ink)">
        7
      </text>
      {level === "simplified" ? (
        <text x="82" y="41" font-size="32" fill="currentColor">
          2+
        </text>
      ) : (
        (["blue", "yellow"] as const).map((colour, index) => (
          <At key={colour} x={70 + index * 26} y={30}>
            <path d="M-11-16h22v32h-22z" fill="#fff" stroke="var(--ink)" stroke-width="2" />
            {level === "colour" && <Emblem colour={colour} />}
          </At>
        ))
      )}
    </Art>
  );
}

export function HintPicture() {
  return (
    <Art width={130} height={150}>
      <rect width="130" height="150" rx="26" fill="var(--gold)" />
      <At x={15} y={10}>
        <PotionShapes potion={SEVEN} />
      </At>
    </Art>
  );
}
