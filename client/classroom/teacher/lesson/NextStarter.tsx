import { useEffect, useState } from "preact/hooks";
import { dayName, subjectName, subjectOf, useCourse, yearName } from "../../../board/course";
import { boardQuery, lineUpFor, progressOf } from "../../../board/progress";
import { SixWeeks } from "../../../board/SixWeeks";
import { explain, t } from "../../../locales/words";
import type { CoursePlace, FactSet, Starter, Year } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { TryAgain } from "../../../ui/loading/later";
import { goTo } from "../../../ui/place";
import { askReport } from "../../report/fetching";
import { useTeacherSession } from "../session";

/** What the report says that the class should play next. */
function useNeeds(): readonly FactSet[] {
  const { view, teacherKey } = useTeacherSession();
  const [needs, setNeeds] = useState<readonly FactSet[]>([]);
  useEffect(() => {
    if (view.lessons_taught === 0) return;
    const asking = askReport({ code: view.code, teacherKey, period: "latest=5" });
    asking.then(({ value }) => setNeeds(value?.report.tomorrow ?? []));
  }, [view.lessons_taught]);
  return needs;
}

/** The class's next starter of the six weeks, for the projector alone or for its tablets. */
export function NextStarter() {
  const { view, send } = useTeacherSession();
  const course = useCourse();
  const years = course?.value;
  const tomorrow = useNeeds();
  const [picked, setPicked] = useState<CoursePlace>();
  const [planning, setPlanning] = useState(false);
  // It takes its room at once, so that the topics under it do not move from under a finger.
  if (!years) {
    return (
      <section class="paper lesson-note">
        <p>
          {t("board.six_weeks")}
          {course?.trouble && `: ${explain(course.trouble)}`}
        </p>
        {course?.trouble ? <TryAgain /> : <Button off>{t("load.waiting")}</Button>}
      </section>
    );
  }
  const place = picked ?? (view.course && reached(view.course, view.code, years));
  if (!place) {
    return (
      <section class="paper lesson-note">
        <p>{t("board.class.choose")}</p>
        {years.map((_, year) => (
          <Button key={year} onPress={() => setPicked({ year, starter: 0 })}>
            {yearName(year)}
          </Button>
        ))}
      </section>
    );
  }
  const starter = years[place.year]?.starters[place.starter] as Starter;
  const needs = tomorrow.filter((each) => !starter.practises.includes(each));
  const open = (on_tablets: boolean) => send({ type: "OpenStarter", ...place, needs, on_tablets });

  const onBoard = async () => {
    if (!(await open(false))) return;
    lineUpFor(view.code, place, needs);
    goTo(boardQuery(place.year));
  };

  return (
    <section class="paper lesson-note" aria-label={t("board.six_weeks")}>
      <p>
        {yearName(place.year)} · {dayName(starter)}: <b>{subjectOf(starter)}</b>
        {needs.length > 0 && <br />}
        {needs.length > 0 && t("board.class.needs", { sets: subjectName(needs) })}
      </p>
      <Button tone="green" icon="screen" onPress={onBoard}>
        {t("board.class.on_board")}
      </Button>
      <Button tone="green" icon="people" onPress={() => open(true)}>
        {t("board.class.on_tablets")}
      </Button>
      <Button icon="book" onPress={() => setPlanning(true)}>
        {t("board.six_weeks")}
      </Button>
      {planning && (
        <SixWeeks
          years={years}
          year={place.year}
          nextIn={(year) => (year === place.year ? place.starter : 0)}
          onClose={() => setPlanning(false)}
          onChoose={(year, chosen) => {
            setPicked({ year, starter: chosen });
            setPlanning(false);
          }}
        />
      )}
    </section>
  );
}

/** The board in this browser may have taken the class further, or asked for another go. */
function reached(course: CoursePlace, code: string, years: Year[]): CoursePlace {
  const { next, sentBy } = progressOf(course.year);
  const count = years[course.year]?.starters.length ?? 1;
  const sentLast = sentBy?.code === code && (sentBy.starter + 1) % count === course.starter;
  return sentLast ? { ...course, starter: next.starter } : course;
}
