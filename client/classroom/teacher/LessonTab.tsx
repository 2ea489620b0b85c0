import { t } from "../../locales/words";
import { Button } from "../../ui/controls/Button";
import { CheckMarks } from "./lesson/CheckMarks";
import { NextStarter } from "./lesson/NextStarter";
import { OneTap } from "./lesson/OneTap";
import { Overview } from "./lesson/Overview";
import { Topics } from "./lesson/Topics";
import { useTeacherSession } from "./session";

export function LessonTab({ onTab }: { onTab: (tab: "reports" | "class") => void }) {
  const { view, send } = useTeacherSession();
  const { lesson, lessons_taught: taught } = view;
  if (lesson && lesson.stage !== "ended") return <Overview lesson={lesson} />;
  return (
    <div class="stack">
      <OneTap />
      <NextStarter />
      <CheckMarks />
      <section class="paper lesson-note">
        <p>{taught ? t("teach.taught", { count: taught }) : t("teach.keep_key")}</p>
        <Button
          tone="gold"
          icon={taught ? "chart" : "key"}
          onPress={() => onTab(taught ? "reports" : "class")}
        >
          {t(taught ? "teach.see_report" : "teach.see_key")}
        </Button>
      </section>
      <section class="paper stack">
        <h2>{t("teach.choose")}</h2>
        <Topics
          current={lesson?.activity}
          onChoose={(choice) => send({ type: "OpenLesson", ...choice })}
        />
      </section>
    </div>
  );
}
