import "./words/add";
import { useEffect, useState } from "preact/hooks";
import { listed, t } from "../locales/words";
import { type Answer, ask } from "../net/api";
import type { FactSet, Starter, Year } from "../protocol";
import { setName } from "../ui/facts/wording";

/** Undefined until the host has answered. */
export function useCourse(): Answer<Year[]> | undefined {
  const [answer, setAnswer] = useState<Answer<Year[]>>();
  useEffect(() => void ask<Year[]>("board/course").then(setAnswer), []);
  return answer;
}

export const yearName = (year: number) => (year ? t("board.year", { year }) : t("board.reception"));
export const dayName = ({ week, day }: Starter) => t("board.day", { week, day });

/** Several tables are named together. */
export function setNames(sets: readonly FactSet[]): string {
  const names = sets.map((set) => {
    const [, kind] = /^(times|divide)-/.exec(set) ?? [];
    const tables = sets
      .filter((each) => each.startsWith(`${kind}-`))
      .map((each) => each.replace(/\D/g, ""));
    if (tables.length < 2) return setName(set);
    return t(kind === "times" ? "board.tables" : "set.divide", { table: listed(tables) });
  });
  return [...new Set(names)].join(" · ");
}

export const subjectOf = ({ practises }: Starter) => setNames(practises);
