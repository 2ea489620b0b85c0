import "./charts.css";
import { t } from "../../../locales/words";
import { EVIDENCE, type LessonSpan, type SpanSums } from "../../../protocol";
import { day, outOf, percent, spanName } from "../wording";

interface Props {
  spans: readonly LessonSpan[];
  trend: readonly SpanSums[];
}

const RULES = [1, 0.75, 0.5, 0.25, 0];

/** Placed in percentages, so that the chart stretches and its lettering does not. */
export function Trend({ spans, trend }: Props) {
  const [first, last] = [spans[0], spans[spans.length - 1]];
  const points = trend.flatMap(({ right, missed }, at) => {
    const answers = right + missed;
    const [x, y] = [((at + 0.5) / trend.length) * 100, (missed / answers) * 100];
    return answers ? [{ x: `${x}%`, y: `${y}%`, thin: answers < EVIDENCE.fewest }] : [];
  });
  if (!first || !last || points.length < 2) return null;
  const firm = points.filter(({ thin }) => !thin);
  return (
    <div class="report-trend">
      <h3>{t("report.trend")}</h3>
      <svg aria-hidden="true">
        {RULES.map((share) => {
          const y = `${(1 - share) * 100}%`;
          return (
            <g key={share}>
              <line class="rule" x2="100%" y1={y} y2={y} />
              <text x="-6" y={y} dy="0.3em">
                {percent(share)}
              </text>
            </g>
          );
        })}
        {firm.slice(1).map(({ x, y }, at) => (
          <line key={x} x1={firm[at]?.x} y1={firm[at]?.y} x2={x} y2={y} />
        ))}
        {points.map(({ x, y, thin }) => (
          <circle key={x} cx={x} cy={y} r="4" data-thin={thin || undefined} />
        ))}
      </svg>
      <p class="report-axis" aria-hidden="true">
        <span>{day(first.first)}</span>
        <span>{day(last.last)}</span>
      </p>
      <small>{t("report.trend.note")}</small>
      {firm.length < points.length && <small>{t("report.trend.thin")}</small>}
      <details>
        <summary>{t("report.trend.figures")}</summary>
        <table class="report-table">
          <thead>
            <tr>
              <th scope="col">{t("report.column.lesson")}</th>
              <th scope="col">{t("report.heading.sums")}</th>
              <th scope="col">{t("report.column.helped_sums")}</th>
            </tr>
          </thead>
          <tbody>
            {trend.map(({ right, missed, helped }, at) => (
              <tr>
                <th scope="row">{spanName(spans[at] as LessonSpan)}</th>
                <td>{outOf({ right, answers: right + missed })}</td>
                <td>{helped}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
