import { t } from "../../locales/words";
import type { ChildReport, ClassReport } from "../../protocol";
import { written } from "../../ui/facts/wording";
import { mostMissedFirst, movesIn, sumsIn } from "./figures";
import { Name, type Opener } from "./parts";
import { outOf } from "./wording";

const MOST_FACTS = 3;
const COLUMNS = ["name", "sums", "total", "count", "colour", "brews", "helped", "missed"] as const;

/** In the class list's order, with no way to sort: it is a register, and never a league table. */
export function ChildrenTable({ report, onOpen }: { report: ClassReport; onOpen: Opener }) {
  return (
    <div>
      <h3>{t("report.each_child")}</h3>
      <div class="report-scroll">
        <table class="report-table">
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column} scope="col">
                  {t(`report.heading.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {report.children.map((child) => (
              <tr key={child.id}>
                <th scope="row">
                  <Name child={child} onOpen={onOpen} />
                </th>
                {child.lessons ? (
                  <Cells child={child} />
                ) : (
                  <td colSpan={COLUMNS.length - 1}>{t("report.step.no_moves")}</td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Cells({ child: { alone, helped, trend, facts } }: { child: ChildReport }) {
  const missed = mostMissedFirst(facts.filter(({ finding }) => finding.grasp !== "secure"));
  const sums = sumsIn(trend);
  const errors = [alone.wrong_total + alone.keyed_wrong, alone.wrong_count, alone.wrong_colour];
  return (
    <>
      <td>{sums.answers ? outOf(sums) : t("report.no_sums")}</td>
      {[...errors, alone.missed_brews, movesIn(helped)].map((count) => (
        <td data-none={count === 0 || undefined}>{count}</td>
      ))}
      <td>
        <ul class="report-facts">
          {missed.slice(0, MOST_FACTS).map(({ sum, finding }) => (
            <li key={written(sum)} data-grasp={finding.grasp === "shaky" ? "shaky" : "too_little"}>
              {written(sum)}
              {finding.grasp === "shaky" && <span class="spoken">{t("report.grasp.shaky")}</span>}
            </li>
          ))}
        </ul>
      </td>
    </>
  );
}
