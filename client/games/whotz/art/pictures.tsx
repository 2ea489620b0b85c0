import "./pictures.css";
import { At } from "../../../art/Art";
import { BagShapes } from "./Bag";
import { BugShapes } from "./Bug";
import { Flower } from "./Flower";
import { SandGlassShapes } from "./SandGlass";

export { garden } from "./scenery";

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
