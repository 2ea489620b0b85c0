import "./pictures.css";
import { At } from "../../../art/Art";
import type { Scenery } from "../../../art/Scene";
import { range } from "../../../range";
import { BagShapes, BugShapes, Flower, SandGlassShapes } from "./garden";

const PETALS = ["#fff", "#ff9cc0", "#cfa6ff", "#ffab5e"];

export const garden: Scenery = {
  name: "garden",
  shapes: (
    <>
      <circle cx="1440" cy="220" r="120" fill="#fff3b0" opacity=".6" />
      <circle cx="1440" cy="220" r="80" fill="#ffe066" />
      {[
        [120, 250],
        [700, 180],
        [1120, 340],
      ].map(([x = 0, y = 0]) => (
        <At key={x} x={x} y={y}>
          <path
            d="M0 50a34 34 0 0 1 20-60 50 50 0 0 1 94-6 36 36 0 0 1 36 66z"
            fill="#fff"
            opacity=".8"
          />
        </At>
      ))}
      <path d="M0 640q300-130 700-20t900-50v330H0z" fill="#b4e887" />
      <path d="M0 760q400-110 850-20t750-30v190H0z" fill="var(--grass)" />
      {range(0, 13).map((flower) => (
        <At
          key={flower}
          x={45 + flower * 118}
          y={835 + ((flower * 37) % 40)}
          size={0.9 + (flower % 3) * 0.2}
        >
          <Flower colour={PETALS[flower % PETALS.length] as string} />
        </At>
      ))}
    </>
  ),
};

export const picture = (
  <>
    <At x={190} y={76} size={0.8}>
      <Flower colour="#ff9cc0" />
    </At>
    <At x={2} y={58} size={0.74}>
      <BagShapes />
    </At>
    <At x={72} y={66} size={0.62} turn={-10}>
      <BugShapes value={5} shell={0} />
    </At>
    <At x={134} y={66} size={0.56} turn={14}>
      <BugShapes value={3} shell={2} />
    </At>
    <path
      d="M62 6h50q14 0 14 14v14q0 14-14 14H98l-6 11-6-11H62q-14 0-14-14V20Q48 6 62 6z"
      fill="#fff"
      stroke="var(--ink)"
      stroke-width="2"
    />
    <text x="87" y="39" font-size="34" fill="var(--ink)">
      ? ? ?
    </text>
    <At x={142} y={2} size={0.54} turn={8}>
      <SandGlassShapes left={0.6} />
    </At>
  </>
);
