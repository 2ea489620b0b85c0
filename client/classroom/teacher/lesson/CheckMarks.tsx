import "./CheckMarks.css";
import { t } from "../../../locales/words";
import { byName } from "../../wording";
import { useTeacherSession } from "../session";

/** For the teacher alone, and in the order of the register: the check has no pass mark and no ranks. */
export function CheckMarks() {
  const { view } = useTeacherSession();
  const marks = view.children.flatMap(({ id, name }) =>
    view.checks.filter(({ child }) => child === id).map((mark) => ({ ...mark, name })),
  );
  if (marks.length === 0) return null;
  return (
    <section class="paper check-marks" aria-label={t("teach.check_marks")}>
      <h2>{t("teach.check_marks")}</h2>
      <ul>
        {byName(marks).map(({ child, name, right, asked }) => (
          <li key={child}>
            <bdi>{name}</bdi>
            <b>{t("teach.check_mark", { right, asked })}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
