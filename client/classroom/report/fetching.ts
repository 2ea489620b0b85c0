import { t } from "../../locales/words";
import { type Answer, ask, type Trouble } from "../../net/api";
import { utcOffset } from "../../net/family";
import { download } from "../../net/files";
import {
  CSV_COLUMNS,
  type CsvTable,
  everyFactMark,
  everyFactSet,
  everyGrasp,
  everyNextStep,
  everyPattern,
  everyStrand,
  type FactMark,
  KEY_HEADER,
  type ReportPage,
} from "../../protocol";
import { setName, strandName } from "../../ui/facts/wording";
import { periodName, topicName } from "./wording";

/** The period is a query: `lesson=3`, `latest=5`, or nothing for all lessons. */
interface Asked {
  code: string;
  teacherKey: string;
  period: string;
}

const path = (code: string) => `classes/${encodeURIComponent(code)}/report`;

export function askReport({ code, teacherKey, period }: Asked): Promise<Answer<ReportPage>> {
  return ask(`${path(code)}?${period}`, { headers: { [KEY_HEADER]: teacherKey } });
}

export function saveCsv(asked: Asked, table: CsvTable, page: ReportPage): Promise<Trouble | null> {
  const name = [page.title, t(`report.csv.${table}`), periodName(page.report)];
  const request = {
    method: "POST",
    headers: { [KEY_HEADER]: asked.teacherKey, "Content-Type": "application/json" },
    body: JSON.stringify({
      words: csvWords(page),
      // Where a comma marks decimals, spreadsheets split at semicolons.
      separator: (1.5).toLocaleString(navigator.language).includes(",") ? ";" : ",",
      utc_offset_min: utcOffset(),
    }),
  };
  const file = `${path(asked.code)}/${table}.csv?${asked.period}`;
  return download(file, request, `${name.filter(Boolean).join(" - ")}.csv`);
}

const OPERATIONS = [
  ["add", "+"],
  ["subtract", "-"],
  ["multiply", "*"],
  ["divide", "/"],
] as const;

function markName(mark: FactMark): string {
  return t(mark === "too_little" ? "report.grasp.too_little" : `mark.${mark}`);
}

function csvWords({ report }: ReportPage): Record<string, string> {
  const topics = report.children.flatMap(({ advice }) => advice.topic ?? []);
  return Object.fromEntries([
    ...CSV_COLUMNS.map((each) => [`column.${each}`, t(`report.column.${each}`)]),
    ...everyNextStep.map((each) => [`step.${each}`, t(`report.step.${each}`)]),
    ...everyStrand.map((each) => [`strand.${each}`, strandName(each)]),
    ...everyGrasp.map((each) => [`grasp.${each}`, t(`report.grasp.${each}`)]),
    ...everyFactMark.map((each) => [`mark.${each}`, markName(each)]),
    ...everyPattern.map((each) => [`pattern.${each}`, t(`pattern.${each}`)]),
    ...everyFactSet.map((each) => [`set.${each}`, setName(each)]),
    ...OPERATIONS.map(([each, sign]) => [`operation.${each}`, t(`sets.${sign}`)]),
    ...topics.map((each) => [`topic.${each}`, topicName(each)]),
  ]);
}
