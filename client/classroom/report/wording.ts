import { gameOfTopic } from "../../games/catalogue";
import { isMessage, language, t } from "../../locales/words";
import type {
  Advice,
  ClassReport,
  LessonSpan,
  Need,
  NextStep,
  ReportedLesson,
} from "../../protocol";
import { strandName } from "../../ui/facts/wording";

type Unsure = Exclude<NextStep, "practise" | "keep_going" | "move_on">;

export function day({ began_ms }: ReportedLesson): string {
  return new Date(began_ms).toLocaleDateString(locale(), {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
}

/** The browser's own region for our language, so that a British teacher reads 3 May. */
function locale(): string {
  return navigator.languages.find((each) => each.split("-")[0] === language()) ?? language();
}

export function lessonName(lesson: ReportedLesson): string {
  return t("report.lesson", { number: lesson.number, day: day(lesson) });
}

export function spanName({ first, last }: LessonSpan): string {
  if (first.number === last.number) return lessonName(first);
  const [from, to] = [day(first), day(last)];
  return t("report.lessons", { first: first.number, last: last.number, from, to });
}

export function periodName({ spans }: ClassReport): string {
  const [first, last] = [spans[0]?.first, spans[spans.length - 1]?.last];
  return first && last ? spanName({ first, last }) : "";
}

export function topicName(topic: string): string {
  const id = `lesson.topic.${topic}`;
  const game = gameOfTopic(topic).name;
  return t(`report.topic.${game}`, { topic: isMessage(id) ? t(id) : topic });
}

export function adviceName({ step, strand }: Advice): string {
  return t(`report.advice.${step}`, { strand: strand ? strandName(strand) : "" });
}

export function adviceDetail({ step, topic }: Advice): string {
  return topic ? t("report.play", { topic: topicName(topic) }) : t(`report.why.${step as Unsure}`);
}

export function needEvidence({ pattern, misses, answers }: Need): string {
  return t(pattern ? "report.need.seen" : "report.need.missed", { misses, answers });
}

export function outOf({ right, answers }: { right: number; answers: number }): string {
  return t("report.out_of", { right, answers });
}

export function percent(share: number): string {
  return share.toLocaleString(language(), { style: "percent" });
}
