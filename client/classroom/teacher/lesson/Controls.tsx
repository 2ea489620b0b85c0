import { Icon } from "../../../art/Icon";
import { minutes, t } from "../../../locales/words";
import type { LessonView } from "../../../protocol";
import { Button, SureButton, TapGuard } from "../../../ui/controls/Button";
import { Select } from "../../../ui/controls/fields";
import { classQuery } from "../../link";
import { TimeLeft } from "../../TimeLeft";
import { activityName } from "../../wording";
import { useTeacherSession } from "../session";

const LIMITS_MIN = [null, 5, 10, 15, 20, 30, 45];

export function Controls({ lesson, onTopic }: { lesson: LessonView; onTopic: () => void }) {
  const { view, send, receivedAt } = useTeacherSession();
  const { stage, eyes_on_me: eyes } = lesson;
  const gathering = stage === "gathering";
  return (
    <section class="paper overview-controls" aria-label={t("teach.tab.lesson")}>
      <TapGuard subject={`${gathering}/${eyes}`}>
        {gathering && (
          <Button
            tone="green"
            icon="play"
            off={!view.can_start}
            onPress={() => send({ type: "StartAll" })}
          >
            {t("teach.start")}
          </Button>
        )}
        <Button
          tone={eyes ? "green" : "gold"}
          icon={eyes ? "play" : "eye"}
          onPress={() => send({ type: "EyesOnMe", on: !eyes })}
        >
          {t(eyes ? "teach.carry_on" : "teach.eyes")}
        </Button>
      </TapGuard>
      <Button icon="sliders" onPress={onTopic}>
        {activityName(lesson.activity)}
      </Button>
      <Select
        label={t("setting.time_limit_min")}
        value={lesson.minutes}
        options={LIMITS_MIN}
        name={minutes}
        onChange={(minutes) => send({ type: "LimitTime", minutes })}
      />
      <TimeLeft lesson={lesson} receivedAt={receivedAt} />
      {stage === "last_round" && (
        <Button tone="green" icon="plus" onPress={() => send({ type: "LimitTime", minutes: 5 })}>
          {t("teach.more_time")}
        </Button>
      )}
      <span class="overview-end">
        <a class="button" href={`${classQuery(view.code)}&watch`} target="_blank" rel="noreferrer">
          <Icon name="screen" />
          {t("teach.projector")}
        </a>
        <SureButton
          label={t("teach.end")}
          sure={t("teach.end_sure")}
          onPress={() => send({ type: "EndLesson" })}
        />
      </span>
      <p role="status" class="overview-status">
        {eyes ? t("teach.eyes.about") : lesson.all_finished && t("teach.all_finished")}
      </p>
    </section>
  );
}
