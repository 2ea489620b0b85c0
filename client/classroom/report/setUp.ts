import { type LessonTopic, type OpenLesson, OWN_LEVEL_TOPIC } from "../../protocol";
import { activityOn } from "../../ui/activity";
import { useTeacherSession } from "../teacher/session";

/** Without a topic everybody plays at once, and a child with nothing ticked at their own level. */
export interface LessonWish {
  topic?: string;
  ticked?: OpenLesson["activity"]["ticked"];
  groups?: OpenLesson["groups"];
}

export interface SetUp {
  /** While another lesson is open. */
  busy: boolean;
  open: (wish: LessonWish) => void;
}

export function useSetUp(onOpened: () => void): SetUp {
  const { view, send } = useTeacherSession();
  async function open({ topic = OWN_LEVEL_TOPIC, ticked = [], groups = [] }: LessonWish) {
    const activity = activityOn(topic as LessonTopic, { ticked });
    if (await send({ type: "OpenLesson", activity, groups, start: true })) onOpened();
  }
  return { busy: !!view.lesson && view.lesson.stage !== "ended", open };
}
