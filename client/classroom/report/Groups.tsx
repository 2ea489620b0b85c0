import { t } from "../../locales/words";
import {
  type ChildReport,
  type ClassReport,
  everyNextStep,
  everyPattern,
  everyStrand,
} from "../../protocol";
import { Name, type Opener } from "./parts";
import { adviceDetail, adviceName, topicName } from "./wording";

interface Group {
  step: string;
  title: string;
  detail: string;
  members: readonly ChildReport[];
}

/** Children who need the same thing, ready to be a table. */
export function Groups({ report, onOpen }: { report: ClassReport; onOpen: Opener }) {
  const { children, next_topic } = report;
  const share = { advised: report.advised, count: children.length };
  const advised = everyNextStep.flatMap((step) =>
    [...everyStrand, null].flatMap((strand): Group[] => {
      const members = children.filter(
        ({ advice }) => advice.step === step && advice.strand === strand,
      );
      const advice = members[0]?.advice;
      return advice
        ? [{ step, title: adviceName(advice), detail: adviceDetail(advice), members }]
        : [];
    }),
  );
  const rules = everyPattern.map((rule) => ({
    step: "rule",
    title: t(`pattern.${rule}`),
    detail: t(`pattern.${rule}.help`),
    members: children.filter((child) => child.needs.some(({ pattern }) => pattern === rule)),
  }));
  const urgent = advised.filter(({ step }) => step === "practise");
  const groups = [...urgent, ...rules, ...advised.slice(urgent.length)];
  return (
    <div>
      <h3>{t("report.who_needs")}</h3>
      <p>
        {next_topic
          ? `${t("report.for_all", { topic: topicName(next_topic) })}.`
          : t("report.for_nobody")}{" "}
        {t("report.rests_on", share)}
      </p>
      <ul class="report-groups">
        {groups
          .filter(({ members }) => members.length)
          .map(({ step, title, detail, members }) => (
            <li key={title} class="report-advice" data-step={step}>
              <div>
                <h4>{title}</h4>
                <p>{detail}</p>
              </div>
              <div class="report-names">
                {members.map((child) => (
                  <Name key={child.id} child={child} onOpen={onOpen} />
                ))}
              </div>
            </li>
          ))}
      </ul>
    </div>
  );
}
