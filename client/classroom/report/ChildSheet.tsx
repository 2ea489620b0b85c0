import { t } from "../../locales/words";
import type { ChildReport, FactFinding, ReportPage } from "../../protocol";
import { needHelp, needName, written } from "../../ui/facts/wording";
import { Mistakes, Strands } from "./charts/Bars";
import { Trend } from "./charts/Trend";
import { factsThatAre, mostMissedFirst } from "./figures";
import { Grids, Method, MissedBrews, Totals } from "./parts";
import { adviceDetail, adviceName, needEvidence, outOf, periodName } from "./wording";

const MOST_LISTED = 10;

/** It names no other child and compares with none, so that it can go home. */
export function ChildSheet({ page, child }: { page: ReportPage; child: ChildReport }) {
  const { report } = page;
  const attended = outOf({ right: child.lessons, answers: report.lessons });
  return (
    <article class="report-sheet">
      <header>
        <h2 tabIndex={-1}>
          <bdi>{child.name}</bdi>
        </h2>
        <p>{periodName(report)}</p>
      </header>
      {child.needs.map((need) => (
        <div key={needName(need)} class="report-advice" data-step="practise">
          <h3>{needName(need)}</h3>
          <p>
            {need.kind !== "behind" && needHelp(need)} {needEvidence(need)}
          </p>
        </div>
      ))}
      <div class="report-advice" data-step={child.advice.step}>
        <h3>{adviceName(child.advice)}</h3>
        <p>{adviceDetail(child.advice)}</p>
      </div>
      {child.lessons > 0 && (
        <>
          <Totals
            of={child}
            first={report.lessons > 1 ? [t("report.total.lessons"), attended] : undefined}
          />
          <Grids facts={child.facts} />
          <div class="report-pair">
            <Strands strands={child.strands} />
            <div class="report-stack">
              <Mistakes alone={child.alone} helped={child.helped} />
              <Trend spans={report.spans} trend={child.trend} />
            </div>
          </div>
          <Facts facts={child.facts} />
          <MissedBrews sums={child.missed_brews.slice(0, MOST_LISTED)} />
          <Method />
        </>
      )}
    </article>
  );
}

function Facts({ facts }: { facts: readonly FactFinding[] }) {
  const unsure = [...factsThatAre("growing", facts), ...factsThatAre("too_little", facts)];
  const missed = mostMissedFirst(unsure);
  const lists = [
    ["shaky", mostMissedFirst(factsThatAre("shaky", facts))],
    ["missed", missed],
    ["secure", factsThatAre("secure", facts).reverse()],
    ["unsure", unsure.filter((fact) => !missed.includes(fact))],
  ] as const;
  if (facts.length === 0) return null;
  return (
    <div>
      <h3>{t("report.facts")}</h3>
      <dl class="report-fact-lists">
        {lists.map(([kind, list]) => (
          <div key={kind}>
            <dt>{t(`report.facts.${kind}`)}</dt>
            <dd>
              <Chips facts={list.slice(0, MOST_LISTED)} />
              {list.length === 0 && t("report.facts.none")}
              {list.length > MOST_LISTED && (
                <details>
                  <summary>{t("report.more", { count: list.length - MOST_LISTED })}</summary>
                  <Chips facts={list.slice(MOST_LISTED)} />
                </details>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Chips({ facts }: { facts: readonly FactFinding[] }) {
  return (
    <ul class="report-facts">
      {facts.map(({ sum, finding }) => (
        <li key={written(sum)} data-grasp={finding.grasp}>
          {written(sum)}
          {finding.grasp === "shaky" && <small>{t("report.right_of", { ...finding })}</small>}
        </li>
      ))}
    </ul>
  );
}
