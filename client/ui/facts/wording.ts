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

export function needName({ pattern, operator, sets, facts }: Need): string {
  if (pattern) return t(`pattern.${pattern}`);
  if (facts.length) return t("need.facts");
  if (operator) return t(`sets.${operator}`);
  const lowered = (name: string) => name.charAt(0).toLowerCase() + name.slice(1);
  return listed(sets.map(setName).map((name, at) => (at ? lowered(name) : name)));
}

/** What it looks like, and what to do about it away from the screen. */
export function needHelp({ pattern, facts }: Need): string {
  if (pattern) return t(`pattern.${pattern}.help`);
  return t(facts.length ? "need.facts.help" : "need.gap.help");
}
