// The alchemist's room behind the table, on a canvas of 1600 by 900. Dim, so that words stand out.
import { everyPotionColour } from "../protocol";
import { range } from "../range";
import { At, sparklePath } from "./Art";
import { BottleShapes } from "./brewing/potions";
import { Prop } from "./Prop";

const ARCH = "M0 330V130a130 130 0 0 1 260 0v200z";
const CANDLES = [
  { x: 230, tall: 110 },
  { x: 300, tall: 66 },
  { x: 1350, tall: 90 },
];
const BOOKS = ["#b0456b", "#3f7fc4", "var(--gold-shade)", "#3f9a6b"];

function Plank({ first, bottles }: { first: number; bottles: number }) {
  return (
    <>
      {range(0, bottles - 1).map((place) => {
        const number = first + place;
        const colour = everyPotionColour[number % 3] ?? "green";
        return (
          <At key={place} x={16 + place * 84} y={-76} size={0.9}>
            <BottleShapes potion={{ number, cards: 2, colour, points: 1 }} />
          </At>
        );
      })}
      {BOOKS.slice(0, 2 * (4 - bottles)).map((fill, book) => (
        <rect
          key={fill}
          x={24 + bottles * 84 + book * 32}
          y={-92 + (book % 3) * 10}
          width="28"
          height={92 - (book % 3) * 10}
          rx="4"
          fill={fill}
        />
      ))}
      <path d="M0 0h350v16h-30v30l-34-30H64L30 46V16H0z" fill="var(--cork)" />
    </>
  );
}

function Candle({ tall }: { tall: number }) {
  return (
    <>
      <circle cy={-tall - 24} r="70" fill="var(--gold)" fill-opacity=".04" />
      <circle cy={-tall - 24} r="38" fill="var(--gold)" fill-opacity=".06" />
      <rect x="-15" y={-tall} width="30" height={tall} rx="6" fill="var(--paper)" />
      <rect x="-32" y="-8" width="64" height="12" rx="6" fill="var(--gold-shade)" />
    </>
  );
}

export function Workshop() {
  return (
    <g class="dimmed">
      {range(1, 46).map((star) => (
        <path
          key={star}
          d={sparklePath((star * star * 137) % 1600, (star * 211) % 760, 3 + (star % 4) * 1.8)}
          fill={star % 3 ? "#cfc6ff" : "var(--gold)"}
        />
      ))}
      <At x={150} y={150}>
        <path d={ARCH} fill="#4a5fd0" />
        <path d="M196 150a52 52 0 0 1-44-88 60 60 0 1 0 62 82z" fill="var(--paper)" />
        <path d="M0 330v-50q70-50 140-5t120-15v70z" fill="var(--night)" />
        <path
          d={`${ARCH}M0 190h260M-20 336h300`}
          fill="none"
          stroke="var(--cork)"
          stroke-width="14"
        />
      </At>
      <At x={1130} y={290}>
        <Plank first={3} bottles={4} />
      </At>
      <At x={1180} y={480}>
        <Plank first={7} bottles={2} />
      </At>
      <path d="M0 830h1600v70H0z" fill="var(--wood)" />
      <path d="M0 830h1600v10H0z" fill="var(--cork)" />
      {CANDLES.map(({ x, tall }) => (
        <At key={x} x={x} y={830}>
          <Candle tall={tall} />
        </At>
      ))}
    </g>
  );
}

export function WorkshopProps() {
  return (
    <>
      {CANDLES.map(({ x, tall }) => (
        <Prop
          key={x}
          x={x - 30}
          y={766 - tall}
          width={60}
          height={60}
          idle="flicker"
          touch="whoosh"
        >
          <path d="M30 60c-18-6-8-28 0-42 8 14 18 36 0 42z" fill="var(--gold)" fill-opacity=".55" />
        </Prop>
      ))}
    </>
  );
}
