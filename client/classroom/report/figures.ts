import type { FactFinding, Grasp, SpanSums, Tally } from "../../protocol";

export function sumsIn(trend: readonly SpanSums[]): { right: number; answers: number } {
  const right = trend.reduce((sum, span) => sum + span.right, 0);
  return { right, answers: trend.reduce((sum, span) => sum + span.missed, right) };
}

export function movesIn(tally: Tally): number {
  return Object.values(tally).reduce((sum, count) => sum + count, 0);
}

export function missesOf({ finding }: FactFinding): number {
  return finding.answers - finding.right;
}

export function factsThatAre(grasp: Grasp, facts: readonly FactFinding[]): FactFinding[] {
  return facts.filter(({ finding }) => finding.grasp === grasp);
}

export function mostMissedFirst(facts: readonly FactFinding[]): FactFinding[] {
  return facts
    .filter(missesOf)
    .sort((a, b) => missesOf(b) - missesOf(a) || a.finding.right - b.finding.right);
}
