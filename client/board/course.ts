import "./words/add";
import { useEffect, useState } from "preact/hooks";
import { t } from "../locales/words";
import { type Answer, ask } from "../net/api";
import type { FactSet, Starter, Year } from "../protocol";
import { setNames } from "../ui/facts/wording";

/** Undefined until the host has answered. */
export function useCourse(): Answer<Year[]> | undefined {
  const [answer, setAnswer] = useState<Answer<Year[]>>();
  useEffect(() => void ask<Year[]>("board/course").then(setAnswer), []);
  return answer;
}

export const yearName = (year: number) => (year ? t("board.year", { year }) : t("board.reception"));
export const dayName = ({ week, day }: Starter) => t("board.day", { week, day });

export const subjectName = (sets: readonly FactSet[]) => setNames(sets).join(" · ");
export const subjectOf = ({ practises }: Starter) => subjectName(practises);
