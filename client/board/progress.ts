// Where each year group's class has got to, as this browser remembers it.
import type { BoardProps } from "../games/game";
import { randomHex, recall, remember } from "../net/memory";
import type { BoardPlay, CoursePlace } from "../protocol";

export type Step = BoardProps<unknown>["step"];

export interface Progress {
  next: Pick<BoardPlay, "starter" | "again" | "needs" | "known">;
  /** The starter that is on the board, or was last. */
  latest?: { play: BoardPlay; step: Step; over: boolean };
  /** The class whose page last sent a starter here, and which one that was. */
  sentBy?: { code: string; starter: number };
}

export type Choices = Pick<BoardPlay, "year" | "sides" | "only">;

declare module "../net/memory" {
  interface Memory {
    boardChoices: Choices;
    boardPlaces: Record<number, Progress>;
  }
}

const START: Progress = { next: { starter: 0, again: false, needs: [], known: null } };

export const boardQuery = (year?: number) => (year === undefined ? "?board" : `?board=${year}`);
export const progressOf = (year: number): Progress => recall("boardPlaces")?.[year] ?? START;
export const choices = (): Choices =>
  recall("boardChoices") ?? { year: 1, sides: "dragon", only: null };

export function choose(changes: Partial<Choices>): void {
  remember("boardChoices", { ...choices(), ...changes });
}

export function keepProgress(year: number, changes: Partial<Progress>): void {
  remember("boardPlaces", {
    ...recall("boardPlaces"),
    [year]: { ...progressOf(year), ...changes },
  });
}

export const forgetProgress = (year: number) => keepProgress(year, { ...START, latest: undefined });

/** Makes this the starter that the board opens with. */
export function lineUp(
  year: number,
  starter: number,
  changes: Partial<Progress["next"]> = {},
): void {
  const next = { ...progressOf(year).next, starter, again: false, needs: [], ...changes };
  keepProgress(year, { next, latest: undefined });
}

/** From a class's page. Another class of the same year starts with a level of its own. */
export function lineUpFor(
  code: string,
  { year, starter }: CoursePlace,
  needs: BoardPlay["needs"],
): void {
  const { next, sentBy } = progressOf(year);
  const same = !sentBy || sentBy.code === code;
  lineUp(year, starter, {
    needs,
    known: same ? next.known : null,
    again: same && next.again && next.starter === starter,
  });
  keepProgress(year, { sentBy: { code, starter } });
  choose({ year });
}

export function newPlay(year: number): BoardPlay {
  return { ...choices(), ...progressOf(year).next, year, seed: randomHex(8), marks: [] };
}
