// What is only ever printed.
import "./printed.css";
import { t } from "../../../locales/words";
import type { ChildReport, ReportPage } from "../../../protocol";
import { FactGrids } from "../../../ui/facts/FactGrids";
import { needName, worked, written } from "../../../ui/facts/wording";
import { Answers } from "../Answers";
import { ClassHeading, ToGoOver } from "../ClassSheet";
import { sumsIn } from "../figures";
import { Method } from "../parts";
import { adviceName, outOf } from "../wording";
import { OnePage } from "./OnePage";

export function ClassPaper({ page }: { page: ReportPage }) {
  const { report } = page;
  return (
    <OnePage>
      <article class="report-sheet">
        <ClassHeading page={page} />
        <div class="report-paper-top">
          <Answers report={report} />
          <ToGoOver report={report} />
        </div>
        <FactGrids facts={report.facts} />
        <div>
          <h3>{t("report.register")}</h3>
          <ul class="report-register">
            {report.children.map((child) => (
              <RegisterLine key={child.id} child={child} />
            ))}
          </ul>
        </div>
        <Method />
      </article>
    </OnePage>
  );
}

function RegisterLine({ child }: { child: ChildReport }) {
  const sums = sumsIn(child.trend);
  return (
    <li>
      <bdi>{child.name}</bdi>
      <span>{sums.answers > 0 && outOf(sums)}</span>
      {child.needs[0] ? <b>{needName(child.needs[0])}</b> : <span>{adviceName(child.advice)}</span>}
    </li>
  );
}

/** The answers are below a line, to fold under or cut off. */
export function PracticeSheet({ child }: { child: ChildReport }) {
  return (
    <OnePage>
      <article class="practice-sheet">
        <h2>{t("report.practice.title", { name: child.name })}</h2>
        <ol class="practice-sums">
          {child.practice.map((sum) => (
            <li key={written(sum)}>
              <span>{written(sum)} =</span>
            </li>
          ))}
        </ol>
        <footer>
          <h3>{t("report.practice.answers")}</h3>
          <ol class="practice-answers">
            {child.practice.map((sum) => (
              <li key={written(sum)}>{worked(sum)}</li>
            ))}
          </ol>
        </footer>
      </article>
    </OnePage>
  );
}
