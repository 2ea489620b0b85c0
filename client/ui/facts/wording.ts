// The names of what the model says, the same for a parent and for a teacher.
import "./words/add";
import { isMessage, listed, t } from "../../locales/words";
import type { FactSet, Need, ShownSum, Strand } from "../../protocol";

export const SIGNS = { add: "+", subtract: "−", multiply: "×", divide: "÷" };

export function written({ numbers, operation }: Pick<ShownSum, "numbers" | "operation">): string {
  return numbers.join(` ${SIGNS[operation]} `).replace(/\+ -/g, "− ").replace("-", "−");
}

export function worked(sum: ShownSum): string {
  return `${written(sum)} =\u00a0${sum.total}`;
}

export function strandName(strand: Strand): string {
  return t(`strand.${strand}`);
}

export function setName(set: FactSet): string {
  const id = `set.${set}`;
  const [kind, table = ""] = set.split("-");
  return isMessage(id) ? t(id) : t(kind === "times" ? "set.times" : "set.divide", { table });
}

/** Several tables share a name: "The 2, 5 and 10 tables". */
export function setNames(sets: readonly FactSet[]): string[] {
  const names = sets.map((set) => {
    const [kind] = /^(times|divide)-/.exec(set) ?? [];
    const tables = sets.filter((each) => kind && each.startsWith(kind));
    if (tables.length < 2) return setName(set);
    const table = listed(tables.map((each) => each.replace(/\D/g, "")));
    return t(kind === "times-" ? "set.tables" : "set.divide", { table });
  });
  return [...new Set(names)];
}

export function setsName(sets: readonly FactSet[]): string {
  const lowered = (name: string) => name.charAt(0).toLowerCase() + name.slice(1);
  return listed(setNames(sets).map((name, at) => (at ? lowered(name) : name)));
}

export function needName({ pattern, operator, sets, facts }: Need): string {
  if (pattern) return t(`pattern.${pattern}`);
  if (facts.length) return listed(facts.map((fact) => written(fact).replace(/ /g, "\u00a0")));
  return operator ? t(`sets.${operator}`) : setsName(sets);
}

/** What it looks like, and what to do about it away from the screen. */
export function needHelp({ kind, pattern }: Need): string {
  if (pattern) return t(`pattern.${pattern}.help`);
  return kind === "pattern" ? "" : t(`need.${kind}.help`);
}
