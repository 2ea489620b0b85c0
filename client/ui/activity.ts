import type { Activity, LessonTopic } from "../protocol";

/** A lesson on this topic, as it is played unless something is changed. */
export function activityOn(topic: LessonTopic, changes: Partial<Activity> = {}): Activity {
  return { topic, fast: false, own_deck: null, tables: [], ...changes };
}
