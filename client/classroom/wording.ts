import { t } from "../locales/words";
import { type Activity, type GameId, type LessonTopic, WHOTZ_LESSON_TOPICS } from "../protocol";

export function isWhotz(topic: LessonTopic): boolean {
  return (WHOTZ_LESSON_TOPICS as readonly string[]).includes(topic);
}

export function gameOf({ topic, fast }: Activity): GameId {
  if (isWhotz(topic)) return "whotz";
  return fast ? "numerus-fast" : "numerus-practice";
}

export function activityName(activity: Activity): string {
  const topic = activity.own_deck ?? t(`lesson.topic.${activity.topic}`);
  return t(`class.activity.${gameOf(activity)}`, { topic });
}

export function className({ title, code }: { title: string; code: string }): string {
  return title || t("class.untitled", { code });
}

export const tableName = (number: number) => t("class.table", { number });

export function byName<T extends { name: string }>(people: readonly T[]): T[] {
  return [...people].sort((one, other) => one.name.localeCompare(other.name));
}
