// Bar charts. Each bar has its figure beside it in words, so the picture adds nothing to hear.
import "./charts.css";
import { t } from "../../../locales/words";
import type { StrandFinding, Tally } from "../../../protocol";
import { strandName } from "../../../ui/facts/wording";

const MISTAKES = {
  total: (tally: Tally) => tally.wrong_total + tally.keyed_wrong,
  count: (tally: Tally) => tally.wrong_count,
  colour: (tally: Tally) => tally.wrong_colour,
  missed_brews: (tally: Tally) => tally.missed_brews,
  unfinished: (tally: Tally) => tally.unfinished,
};
const ALWAYS_SHOWN = ["total", "count", "colour"];

function Bar(props: { label: string; figure: string; share: number; pale?: number; tone: string }) {
  const width = (share: number) => `${share * 100}%`;
  return (
    <div class="report-bar" data-tone={props.tone}>
      <dt>{props.label}</dt>
      <dd>
        {props.figure}
        <svg aria-hidden="true">
          <rect class="track" width="100%" height="100%" rx="3" />
          <rect class="pale" width={width(props.share + (props.pale ?? 0))} height="100%" rx="3" />
          <rect width={width(props.share)} height="100%" rx="3" />
        </svg>
      </dd>
    </div>
  );
}

export function Mistakes({ alone, helped }: { alone: Tally; helped: Tally }) {
  const kinds = (Object.keys(MISTAKES) as (keyof typeof MISTAKES)[])
    .map((kind) => ({ kind, count: MISTAKES[kind](alone), withHelp: MISTAKES[kind](helped) }))
    .filter(({ kind, count, withHelp }) => ALWAYS_SHOWN.includes(kind) || count + withHelp);
  const all = kinds.reduce((sum, { count, withHelp }) => sum + count + withHelp, 0);
  return (
    <div>
      <h3>{t("report.mistakes")}</h3>
      {all === 0 ? (
        <p>{t("report.mistakes.none")}</p>
      ) : (
        <dl>
          {kinds.map(({ kind, count, withHelp }) => (
            <Bar
              key={kind}
              label={t(`report.mistake.${kind}`)}
              figure={withHelp ? t("report.and_helped", { count, helped: withHelp }) : `${count}`}
              share={count / all}
              pale={withHelp / all}
              tone="mistake"
            />
          ))}
        </dl>
      )}
    </div>
  );
}

export function Strands({ strands }: { strands: readonly StrandFinding[] }) {
  return (
    <div>
      <h3>{t("report.strands")}</h3>
      {strands.length === 0 ? (
        <p>{t("report.strands.none")}</p>
      ) : (
        <dl>
          {strands.map(({ strand, finding }) => (
            <Bar
              key={strand}
              label={strandName(strand)}
              figure={t("report.verdict", {
                ...finding,
                grasp: t(`report.grasp.${finding.grasp}`),
              })}
              share={finding.right / finding.answers}
              tone={finding.grasp}
            />
          ))}
        </dl>
      )}
    </div>
  );
}
