import "./FactGrids.css";
import { useState } from "preact/hooks";
import { language, t } from "../../locales/words";
import type { FactFinding, ShownSum } from "../../protocol";
import { range } from "../../range";
import { Choice } from "../controls/fields";
import { SIGNS, worked } from "./wording";

type Operation = ShownSum["operation"];
const SIZES: Record<Operation, number> = { add: 10, subtract: 10, multiply: 12, divide: 12 };
const VIEWS = ["marks", "seconds"] as const;

/** A shape for each look, so that a grid reads in black and white. */
const SHAPES = {
  by_heart: "M6 1.6l1.3 2.9 3.1.3-2.3 2.1.7 3.1L6 8.4 3.2 10l.7-3.1-2.3-2.1 3.1-.3z",
  knows_how: "M2.5 6.5l2.3 2.3L9.5 3.5",
  growing: "M2.5 6h7",
  shaky: "M6 2.3v4.2M6 9.4v.1",
  right_so_far: "M6 6v.1",
  missed_so_far: "M4.4 4.4l3.2 3.2M7.6 4.4L4.4 7.6",
  not_met: "",
};
type Look = keyof typeof SHAPES;

interface Props {
  facts: readonly FactFinding[];
  /** These get their squares even if they have not been met. */
  expected?: readonly Operation[];
}

/** A square of facts for each operation: one child's, or a class's pooled. */
export function FactGrids({ facts, expected }: Props) {
  const [view, setView] = useState<(typeof VIEWS)[number]>("marks");
  const grids = (Object.keys(SIZES) as Operation[])
    .map((operation) => ({ operation, cells: cellsOf(operation, facts) }))
    .filter(({ operation, cells }) => cells.size || expected?.includes(operation));
  if (grids.length === 0) return null;
  return (
    <div class="fact-grids">
      {facts.some(({ took_ms }) => took_ms) && (
        <Choice
          label={t("grid.shows")}
          value={view}
          options={VIEWS}
          name={(each) => t(`grid.shows.${each}`)}
          onChange={setView}
        />
      )}
      <div class="fact-squares">
        {grids.map((grid) => (
          <Grid key={grid.operation} {...grid} timed={view === "seconds"} />
        ))}
      </div>
      <ul class="fact-key">
        {(Object.keys(SHAPES) as Look[]).map((look) => (
          <li key={look}>
            <span data-look={look}>
              <Shape look={look} />
            </span>
            {t(`mark.${look}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** By "row,column". A subtraction or a division sits where the sum that undoes it does. */
function cellsOf(operation: Operation, facts: readonly FactFinding[]): Map<string, FactFinding> {
  const cells = new Map<string, FactFinding>();
  for (const fact of facts) {
    const [first = 0, second = 0, third] = fact.sum.numbers;
    if (fact.sum.operation !== operation || third !== undefined) continue;
    const joins = operation === "add" || operation === "multiply";
    const sides = [second, joins ? first : fact.sum.total];
    if (sides.some((side) => side < 1 || side > SIZES[operation])) continue;
    cells.set(sides.join(), fact);
    if (joins) cells.set(sides.reverse().join(), fact);
  }
  return cells;
}

function Grid(props: { operation: Operation; cells: Map<string, FactFinding>; timed: boolean }) {
  const { operation, cells, timed } = props;
  const numbers = range(1, SIZES[operation]);
  return (
    <figure>
      <table class="fact-grid">
        <caption>{t(`grid.${operation}`)}</caption>
        <thead>
          <tr>
            <td>{SIGNS[operation]}</td>
            {numbers.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbers.map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {numbers.map((column) => (
                <Cell key={column} fact={cells.get(`${row},${column}`)} timed={timed} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {(operation === "subtract" || operation === "divide") && (
        <figcaption>{t(`grid.${operation}.sides`)}</figcaption>
      )}
    </figure>
  );
}

function Cell({ fact, timed }: { fact: FactFinding | undefined; timed: boolean }) {
  if (!fact) return <td data-look="not_met" />;
  const { sum, finding, mark, took_ms } = fact;
  const unsure = finding.right === finding.answers ? "right_so_far" : "missed_so_far";
  const look = mark === "too_little" ? unsure : mark;
  const seconds = (digits: number) =>
    ((took_ms ?? 0) / 1000).toLocaleString(language(), { maximumFractionDigits: digits });
  const told = [`${worked(sum)}: ${t(`mark.${look}`)}`, t("grid.right", { ...finding })];
  if (took_ms) told.push(t("grid.took", { seconds: seconds(1) }));
  return (
    <td data-look={look} title={told.join(", ")}>
      {timed ? <b aria-hidden="true">{took_ms && seconds(0)}</b> : <Shape look={look} />}
      <span class="spoken">{told.join(", ")}</span>
    </td>
  );
}

function Shape({ look }: { look: Look }) {
  return (
    <svg viewBox="0 0 12 12" aria-hidden="true">
      <path d={SHAPES[look]} />
    </svg>
  );
}
