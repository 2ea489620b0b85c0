import "../words/add";
import "./words/add";
import "../../ui/paper/report.css";
import "./Reports.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain, t } from "../../locales/words";
import type { Trouble } from "../../net/api";
import { type ChildReport, everyCsvTable, type ReportPage } from "../../protocol";
import { useAsking } from "../../ui/asking";
import { Button } from "../../ui/controls/Button";
import { Select } from "../../ui/controls/fields";
import { usePrinting } from "../../ui/paper/printing";
import { useBack } from "../../ui/place";
import { ChildSheet } from "./ChildSheet";
import { ClassSheet } from "./ClassSheet";
import { askReport, saveCsv } from "./fetching";
import { OnePage } from "./paper/OnePage";
import { ClassPaper, PracticeSheet } from "./paper/PaperSheets";
import { useSetUp } from "./setUp";
import { lessonName } from "./wording";

/** A need takes more than one lesson to show. */
const USUAL_RUN = 5;
const RUNS = [USUAL_RUN, 20];

interface Props {
  code: string;
  teacherKey: string;
  /** After a button of the report has opened a lesson. */
  onLesson: () => void;
}

export function Reports({ code, teacherKey, onLesson }: Props) {
  const setUp = useSetUp(onLesson);
  const [period, setPeriod] = useState(`latest=${USUAL_RUN}`);
  const [tries, setTries] = useState(0);
  const [loaded, setLoaded] = useState<{ period: string; page: ReportPage } | null>(null);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [busy, setBusy] = useState(true);
  const [childId, setChildId] = useState<number | null>(null);

  useAsking(
    () => {
      setBusy(true);
      return askReport({ code, teacherKey, period });
    },
    ({ value, trouble }) => {
      if (value) setLoaded({ period, page: value });
      setTrouble(trouble ?? null);
      setBusy(false);
    },
    [code, teacherKey, period, tries],
  );

  const page = loaded?.page.lessons.length ? loaded.page : null;
  const child = page?.report.children.find(({ id }) => id === childId);
  const paperOf = (each: ChildReport) =>
    page && (
      <OnePage key={each.id}>
        <ChildSheet page={page} child={each} />
      </OnePage>
    );
  const printPages = usePrinting(page && (child ? paperOf(child) : <ClassPaper page={page} />));
  const printPractice = (children: readonly ChildReport[]) =>
    printPages(
      children
        .filter(({ practice }) => practice.length)
        .map((each) => <PracticeSheet key={each.id} child={each} />),
    );
  const box = useFocusFollowing(childId);
  useBack(() => setChildId(null), childId !== null);

  return (
    <section class="report paper" aria-label={t("report.title")} ref={box}>
      {page && (
        <div class="report-tools">
          {child && <Button onPress={() => setChildId(null)}>{t("report.whole_class")}</Button>}
          <PeriodChoice page={page} period={period} onChange={setPeriod} />
          <Button icon="again" label={t("report.refresh")} onPress={() => setTries(tries + 1)} />
          <Button onPress={() => printPages()}>{t("report.print")}</Button>
          {!!child?.practice.length && (
            <Button onPress={() => printPractice([child])}>{t("report.practice.print")}</Button>
          )}
        </div>
      )}
      <div class="report-status" role="status">
        {busy ? (
          <p>{t("report.loading")}</p>
        ) : trouble ? (
          <>
            <p>{explain(trouble)}</p>
            <Button onPress={() => setTries(tries + 1)}>{t("load.again")}</Button>
          </>
        ) : (
          !page && <p>{t("report.no_lessons")}</p>
        )}
      </div>
      {page && child && <ChildSheet page={page} child={child} />}
      {page && !child && <ClassSheet page={page} onOpen={setChildId} setUp={setUp} />}
      {loaded && page && !child && (
        <div class="report-exports">
          <h3>{t("report.keep")}</h3>
          <div class="report-tools">
            <Button
              onPress={() =>
                printPages(page.report.children.filter(({ lessons }) => lessons).map(paperOf))
              }
            >
              {t("report.print_children")}
            </Button>
            {page.report.children.some(({ practice }) => practice.length) && (
              <Button onPress={() => printPractice(page.report.children)}>
                {t("report.practice.print_all")}
              </Button>
            )}
            {everyCsvTable.map((table) => (
              <Button
                key={table}
                onPress={async () => {
                  const asked = { code, teacherKey, period: loaded.period };
                  setTrouble(await saveCsv(asked, table, page));
                }}
              >
                {t("report.save", { table: t(`report.csv.${table}`) })}
              </Button>
            ))}
          </div>
          {trouble && <p>{explain(trouble)}</p>}
        </div>
      )}
    </section>
  );
}

function PeriodChoice(props: { page: ReportPage; period: string; onChange: (to: string) => void }) {
  const lessons = [...props.page.lessons].reverse();
  const names = new Map<string, string>();
  if (lessons.length > 1) names.set("", t("report.all_lessons"));
  for (const count of RUNS.filter((run) => run < lessons.length)) {
    names.set(`latest=${count}`, t("report.latest", { count }));
  }
  for (const lesson of lessons) names.set(`lesson=${lesson.number}`, lessonName(lesson));
  return (
    <Select
      label={t("report.period")}
      value={names.has(props.period) ? props.period : ([...names.keys()][0] ?? "")}
      options={[...names.keys()]}
      name={(period) => names.get(period) ?? ""}
      onChange={props.onChange}
    />
  );
}

/** To a child's heading when their page opens, and back to their name when it closes. */
function useFocusFollowing(childId: number | null) {
  const box = useRef<HTMLElement>(null);
  const before = useRef(childId);
  useLayoutEffect(() => {
    if (before.current === childId) return;
    const target = childId === null ? `[data-child="${before.current}"]` : "h2";
    box.current?.querySelector<HTMLElement>(target)?.focus();
    if (childId !== null) box.current?.scrollIntoView();
    before.current = childId;
  }, [childId]);
  return box;
}
