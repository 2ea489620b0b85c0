import "./charts.css";
import { t } from "../../../locales/words";
import { everyGrasp, type FactFinding, type Grasp } from "../../../protocol";
import { range } from "../../../range";

const HIGHEST = 12;
const SIGNS = { add: "+", multiply: "×" };
type Operation = keyof typeof SIGNS;

/** A shape for each verdict, so that a grid reads in black and white. */
function Mark({ grasp }: { grasp: Grasp }) {
  return (
    <svg class="report-mark" data-mark={grasp} viewBox="0 0 12 12" aria-hidden="true">
      {grasp === "secure" && <path d="M2.5 6.5l2.3 2.3L9.5 3.5" />}
      {grasp === "growing" && <path d="M2.5 6h7" />}
      {grasp === "shaky" && <path d="M6 2.3v4.2M6 9.4v.1" />}
      {grasp === "too_little" && <path d="M6 6v.1" />}
    </svg>
  );
}

/** The addition and multiplication squares, as far as they have been played. */
export function FactGrids({ facts }: { facts: readonly FactFinding[] }) {
  const pairs = facts.filter(
    ({ sum }) => sum.numbers.length === 2 && sum.numbers.every((each) => each <= HIGHEST),
  );
  const grids = (["add", "multiply"] as const)
    .map((operation) => ({
      operation,
      facts: pairs.filter(({ sum }) => sum.operation === operation),
    }))
    .filter((grid) => grid.facts.length);
  if (grids.length === 0) return null;
  return (
    <div class="report-squares">
      <h3>{t("report.grids")}</h3>
      <div>
        {grids.map((grid) => (
          <Grid key={grid.operation} {...grid} />
        ))}
        <ul class="report-key">
          {everyGrasp.map((grasp) => (
            <li key={grasp}>
              <span data-grasp={grasp}>
                <Mark grasp={grasp} />
              </span>
              {t(`report.grasp.${grasp}`)}
            </li>
          ))}
          <li>
            <span />
            {t("report.not_met")}
          </li>
        </ul>
      </div>
    </div>
  );
}

function Grid({ operation, facts }: { operation: Operation; facts: readonly FactFinding[] }) {
  const met = facts.flatMap(({ sum }) => sum.numbers);
  const numbers = range(Math.min(1, ...met), Math.max(...met));
  const found = new Map(facts.map(({ sum, finding }) => [sum.numbers.join(), finding.grasp]));
  return (
    <table class="report-grid" aria-label={t(`report.grid.${operation}`)}>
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
            {numbers.map((column) => {
              const grasp = found.get(`${Math.max(row, column)},${Math.min(row, column)}`);
              return (
                <td key={column} data-grasp={grasp}>
                  {grasp && <Mark grasp={grasp} />}
                  {grasp && <span class="spoken">{t(`report.grasp.${grasp}`)}</span>}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
