import { t } from "../../../locales/words";
import { OWN_LEVEL_TOPIC } from "../../../protocol";
import { activityOn } from "../../../ui/activity";
import { Button } from "../../../ui/controls/Button";
import { activityName } from "../../wording";
import { useTeacherSession } from "../session";

const OWN_LEVEL = activityOn(OWN_LEVEL_TOPIC);

/** Once tablets remember their children: everybody at their own level, or last time's lesson again. */
export function OneTap() {
  const { view, send } = useTeacherSession();
  if (view.remembered === 0) return null;
  const last = view.lesson?.activity;
  const differs = last && !last.own_deck && activityName(last) !== activityName(OWN_LEVEL);
  return (
    <section class="paper lesson-note">
      <p>{t("teach.remembered", { count: view.remembered })}</p>
      {(differs ? [OWN_LEVEL, last] : [OWN_LEVEL]).map((activity, nth) => (
        <Button
          key={nth}
          tone={nth ? "plain" : "green"}
          icon={nth ? "again" : "play"}
          onPress={() => send({ type: "OpenLesson", activity, start: true })}
        >
          {activityName(activity)}
        </Button>
      ))}
    </section>
  );
}
