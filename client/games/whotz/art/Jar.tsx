import { Art, At } from "../../../art/Art";
import { range } from "../../../range";
import { BugShapes } from "./Bug";
import { TeamBugShapes } from "./TeamBug";

const GLASS = "M27 34v6Q12 44 12 58v56q0 13 13 13h50q13 0 13-13V58q0-14-15-18v-6z";
const WIDEST_ROW = 6;

/** 100 by 130, with the team's own bug on its rim. More bugs are drawn smaller, so all can be seen. */
export function Jar({ team, bugs }: { team: number; bugs: number }) {
  const across = Math.min(WIDEST_ROW, Math.max(3, Math.ceil(Math.sqrt(bugs))));
  const size = 72 / across;
  return (
    <Art width={100} height={130} touch="jar">
      <ellipse cx="50" cy="126" rx="42" ry="4" fill="var(--leaf-shade)" opacity=".3" />
      <path d={GLASS} fill="#effcff" fill-opacity=".85" stroke="#5aa7c4" stroke-width="3" />
      {range(0, Math.min(bugs, WIDEST_ROW ** 2) - 1).map((bug) => (
        <g
          key={bug}
          transform={`translate(${14 + size * ((bug % across) + 0.5)} ${123 - size * (Math.floor(bug / across) + 0.5)}) rotate(${((bug * 47) % 70) - 35})`}
        >
          <At x={-size * 0.55} y={-size * 0.55} size={size / 91}>
            <BugShapes shell={bug} />
          </At>
        </g>
      ))}
      <path d="M19 80V60q0-8 7-12" fill="none" stroke="#fff" stroke-width="4" />
      <At x={31} y={-4} size={0.38}>
        <TeamBugShapes team={team} />
      </At>
      <path d="M25 35h50" stroke="var(--tint-shade)" stroke-width="9" />
    </Art>
  );
}
