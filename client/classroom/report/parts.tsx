import "./parts.css";
// What the class's sheet and a child's have in common.

import { t } from "../../locales/words";
import {
  type ChildReport,
  type ClassReport,
  EVIDENCE,
  type FactFinding,
  type ShownSum,
} from "../../protocol";
import { FactGrids } from "../../ui/facts/FactGrids";
import { written } from "../../ui/facts/wording";
import { movesIn, sumsIn } from "./figures";
import { outOf } from "./wording";

export type Opener = ((child: number) => void) | undefined;

/** Opens the child's own page. On paper it is only a name. */
export function Name({ child, onOpen }: { child: ChildReport; onOpen: Opener }) {
  const name = <bdi>{child.name}</bdi>;
  if (!onOpen) return <span class="report-name">{name}</span>;
  return (
    <button
      type="button"
      class="report-name"
      data-child={child.id}
      onClick={() => onOpen(child.id)}
    >
      {name}
    </button>
  );
}

export function Names({ of, onOpen }: { of: readonly ChildReport[]; onOpen: Opener }) {
  return (
    <div class="report-names">
      {of.map((child) => (
        <Name key={child.id} child={child} onOpen={onOpen} />
      ))}
    </div>
  );
}

export function Totals({ of, first }: { of: ChildReport | ClassReport; first?: [string, string] }) {
  const { alone, helped, trend } = of;
  const sums = sumsIn(trend);
  const counts = [
    [t("report.total.brewed"), alone.brewed + helped.brewed],
    [t("report.total.missed_brews"), alone.missed_brews + helped.missed_brews],
    [t("report.total.described"), alone.described + helped.described],
    [t("report.total.guessed"), "name" in of ? alone.guessed : 0],
    [t("report.total.helped"), movesIn(helped)],
  ] as const;
  const totals = [
    ...(first ? [first] : []),
    ...(sums.answers ? [[t("report.total.sums"), outOf(sums)]] : []),
    ...counts.filter(([, count]) => count),
  ];
  return (
    <dl class="report-totals">
      {totals.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function MissedBrews({ sums }: { sums: readonly ShownSum[] }) {
  if (sums.length === 0) return null;
  return (
    <dl class="report-fact-lists">
      <div>
        <dt>{t("report.missed_brews")}</dt>
        <dd>
          <ul class="report-facts">
            {sums.map((sum) => (
              <li key={written(sum)} data-grasp="too_little">
                {written(sum)}
              </li>
            ))}
          </ul>
        </dd>
      </div>
    </dl>
  );
}

export function Grids({ facts }: { facts: readonly FactFinding[] }) {
  if (facts.length === 0) return null;
  return (
    <div>
      <h3>{t("report.grids")}</h3>
      <FactGrids facts={facts} />
    </div>
  );
}

export function Method() {
  return (
    <footer class="report-method">
      <p>{t("report.method.counted")}</p>
      <p>{t("report.method.facts", EVIDENCE)}</p>
      <p>{t("report.method.speed", EVIDENCE)}</p>
      <p>{t("report.method.strands", EVIDENCE)}</p>
    </footer>
  );
}
