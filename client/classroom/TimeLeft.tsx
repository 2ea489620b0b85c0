import { Icon } from "../art/Icon";
import { t } from "../locales/words";
import type { LessonView } from "../protocol";
import { usePassing } from "../ui/timers";

export function TimeLeft({ lesson, receivedAt }: { lesson: LessonView; receivedAt: number }) {
  const left = usePassing(() => {
    const runMs = lesson.counting_down ? performance.now() - receivedAt : 0;
    return Math.ceil(Math.max(0, (lesson.left_ms ?? 0) - runMs) / 1000);
  });
  if (lesson.left_ms === null || lesson.stage === "gathering") return null;
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return (
    <p class="time-left" role="timer">
      <Icon name="clock" />
      {lesson.stage === "last_round" ? t("class.last_round") : t("class.time_left", { clock })}
    </p>
  );
}
