import "./ClassSheet.css";
import { listed, t } from "../../locales/words";
import type { ChildReport, ClassReport, ReportPage, ShownSum } from "../../protocol";
import { worked, written } from "../../ui/facts/wording";
import { Answers } from "./Answers";
import { ChildrenTable } from "./ChildrenTable";
import { Mistakes } from "./charts/Bars";
import { Trend } from "./charts/Trend";
import { factsThatAre, missesOf, mostMissedFirst } from "./figures";
import { Groups } from "./Groups";
import { Grids, Method, MissedBrews, type Opener, Totals } from "./parts";
import type { SetUp } from "./setUp";
import { outOf, periodName } from "./wording";

const MOST_TO_GO_OVER = 5;
const MOST_NAMED = 8;

export function ClassHeading({ page: { title, report } }: { page: ReportPage }) {
  return (
    <>
      <header>
        <h2 dir="auto">{title || t("report.title")}</h2>
        <p>{periodName(report)}</p>
      </header>
      {report.unreadable > 0 && <p>{t("report.unreadable", { count: report.unreadable })}</p>}
    </>
  );
}

export function ClassSheet(props: { page: ReportPage; onOpen: Opener; setUp: SetUp }) {
  const { page, onOpen, setUp } = props;
  const { report } = page;
  const played = report.children.filter(({ lessons }) => lessons).length;
  const share = outOf({ right: played, answers: report.children.length });
  return (
    <article class="report-sheet">
      <ClassHeading page={page} />
      {played === 0 ? (
        <p>{t("report.no_moves")}</p>
      ) : (
        <>
          {setUp.busy && <p>{t("report.open.busy")}</p>}
          <Answers report={report} onOpen={onOpen} setUp={setUp} />
          <Totals of={report} first={[t("report.total.children"), share]} />
          <Grids facts={report.facts} />
          <Groups report={report} onOpen={onOpen} />
          <div class="report-pair">
            <ToGoOver report={report} />
            <Mistakes alone={report.alone} helped={report.helped} />
          </div>
          <Trend spans={report.spans} trend={report.trend} />
          <ChildrenTable report={report} onOpen={onOpen} />
          <Method />
        </>
      )}
    </article>
  );
}

/** The sums of missed brews, by how many children missed each. */
function missedByMost(children: readonly ChildReport[]): ShownSum[] {
  const missed = new Map<string, { sum: ShownSum; children: number }>();
  for (const sum of children.flatMap((child) => child.missed_brews)) {
    missed.set(written(sum), { sum, children: (missed.get(written(sum))?.children ?? 0) + 1 });
  }
  return Array.from(missed.values())
    .sort((a, b) => b.children - a.children)
    .map(({ sum }) => sum);
}

/** Shaky facts come first, and those missed only once last. */
export function ToGoOver({ report }: { report: ClassReport }) {
  const facts = (["shaky", "growing", "too_little"] as const)
    .flatMap((grasp) => mostMissedFirst(factsThatAre(grasp, report.facts)))
    .sort((a, b) => Number(missesOf(a) === 1) - Number(missesOf(b) === 1))
    .slice(0, MOST_TO_GO_OVER);
  const brews = missedByMost(report.children).slice(0, MOST_TO_GO_OVER);
  return (
    <div>
      <h3>{t("report.go_over")}</h3>
      {facts.length + brews.length === 0 && <p>{t("report.go_over.none")}</p>}
      <ul class="report-go-over">
        {facts.map((fact) => {
          const names = report.children
            .filter((child) =>
              child.facts.some(
                (own) =>
                  missesOf(own) &&
                  own.finding.grasp !== "secure" &&
                  written(own.sum) === written(fact.sum),
              ),
            )
            .map(({ name }) => name);
          return (
            <li key={written(fact.sum)}>
              <b>{worked(fact.sum)}</b>
              <span>
                {t("report.missed", { count: missesOf(fact), answers: fact.finding.answers })}
              </span>
              <small>
                {names.length > MOST_NAMED
                  ? t("report.many_children", { count: names.length })
                  : listed(names)}
              </small>
            </li>
          );
        })}
      </ul>
      <MissedBrews sums={brews} />
    </div>
  );
}
