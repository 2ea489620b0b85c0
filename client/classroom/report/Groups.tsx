import "./Groups.css";
import { t } from "../../locales/words";
import { type ClassReport, everyNextStep, everyStrand } from "../../protocol";
import { Names, type Opener } from "./parts";
import { adviceDetail, adviceName } from "./wording";

/** Children with the same next step, ready to be a table. */
export function Groups({ report, onOpen }: { report: ClassReport; onOpen: Opener }) {
  const groups = everyNextStep.flatMap((step) =>
    [...everyStrand, null].map((strand) =>
      report.children.filter(({ advice }) => advice.step === step && advice.strand === strand),
    ),
  );
  return (
    <div>
      <h3>{t("report.who_needs")}</h3>
      <ul class="report-groups">
        {groups.map((members) => {
          const advice = members[0]?.advice;
          return (
            advice && (
              <li key={adviceName(advice)} class="report-advice" data-step={advice.step}>
                <div>
                  <h4>{adviceName(advice)}</h4>
                  <p>{adviceDetail(advice)}</p>
                </div>
                <Names of={members} onOpen={onOpen} />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
