import { gameOfTopic } from "../games/catalogue";
import { t } from "../locales/words";
import type { Activity } from "../protocol";

export function activityName(activity: Activity): string {
  const ticked = activity.tables.map((table) => `×${table}`).join(" ");
  const kinds = activity.ticked?.length;
  const named = kinds ? t("class.ticked", { count: kinds }) : t(`lesson.topic.${activity.topic}`);
  const topic = activity.own_deck ?? (ticked || named);
  const mode = gameOfTopic(activity.topic).lesson.modeOf(activity);
  return t(`class.activity.${mode}`, { topic });
}

export function className({ title, code }: { title: string; code: string }): string {
  return title || t("class.untitled", { code });
}

export const tableName = (number: number) => t("class.table", { number });

export function byName<T extends { name: string }>(people: readonly T[]): T[] {
  return [...people].sort((one, other) => one.name.localeCompare(other.name));
}
