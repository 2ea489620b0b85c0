// How one child is getting on. This is what prints, on one page.
import "./ChildSheet.css";
import { Figure } from "../art/creatures/Figure";
import { t } from "../locales/words";
import type { Face } from "../net/family";
import type { ChildProgress } from "../protocol";
import { FactGrids } from "../ui/facts/FactGrids";
import { needHelp, needName, written } from "../ui/facts/wording";
import { EquationLine, spokenEquation } from "../ui/sums/EquationLine";
import { DaysChart, TrendChart } from "./charts";

const TABLES_FROM_AGE = 7;

export function ChildSheet({
  child,
  tint,
  progress,
}: {
  child: Face;
  tint: number;
  progress: ChildProgress;
}) {
  const { answers_lately: answers, right_lately: right } = progress;
  const [need] = progress.findings.needs;
  return (
    <article class="child-sheet" data-tint={tint}>
      <header>
        <Figure creature={child.creature} hat={child.hat} />
        <div>
          <h2>
            <bdi translate={false}>{child.name}</bdi>
          </h2>
          {child.age !== null && <p>{t("age.years", { count: child.age })}</p>}
        </div>
        <ul class="child-totals">
          <Total count={progress.days_played} words="grown.days_played" />
          <Total count={progress.minutes} words="grown.minutes_played" />
          <Total count={progress.facts_known} words="grown.facts_known" />
        </ul>
      </header>
      <section>
        <h3>{t("grown.days")}</h3>
        <DaysChart progress={progress} />
        <p>{answers > 0 ? t("grown.answers", { count: answers, right }) : t("grown.no_answers")}</p>
      </section>
      <section class="child-trend">
        <h3>{t("grown.trend")}</h3>
        {progress.trend.length > 0 && <TrendChart progress={progress} />}
        <p>{trendInWords(progress)}</p>
      </section>
      <Together progress={progress} />
      {need && (
        <section class="child-facts">
          <h3>{t("grown.noticed", { need: needName(need) })}</h3>
          <p>
            {needHelp(need)} {need.facts.map(written).join(", ")}
          </p>
        </section>
      )}
      <section class="child-facts">
        <h3>{t("grown.facts")}</h3>
        <FactGrids facts={progress.findings.facts} expected={expectedAt(child.age)} />
      </section>
    </article>
  );
}

/** A page of empty times tables would tell a five-year-old's parent that something is wrong. */
function expectedAt(age: number | null) {
  const later = (age ?? 0) >= TABLES_FROM_AGE ? (["multiply", "divide"] as const) : [];
  return ["add", "subtract", ...later] as const;
}

type TotalWords = "grown.days_played" | "grown.minutes_played" | "grown.facts_known";

function Total({ count, words }: { count: number; words: TotalWords }) {
  return (
    <li>
      <b>{count}</b> {t(words)}
    </li>
  );
}

function trendInWords({ trend, facts_known }: ChildProgress): string {
  const [first] = trend;
  if (first === undefined) return t("grown.trend.early");
  const gained = facts_known - first;
  return gained > 0 ? t("grown.trend.up", { count: gained }) : t("grown.trend.level");
}

function Together({ progress }: { progress: ChildProgress }) {
  const { pastime, equation, missed } = progress.together;
  const [a, b, total] = [...equation.numbers, equation.total].map((each) => each ?? 0) as [
    number,
    number,
    number,
  ];
  const [whole, part] = equation.operator === "-" ? [a, b] : [total, a];
  return (
    <section class="child-together">
      <h3>{t("grown.together")}</h3>
      <p class="together-sum" role="img" aria-label={spokenEquation(equation)}>
        <EquationLine equation={equation} />
      </p>
      <p>
        {t(missed ? "grown.together.missed" : "grown.together.next")}{" "}
        {t(`pastime.${pastime}`, { a, b, total, whole, part })}
      </p>
    </section>
  );
}
