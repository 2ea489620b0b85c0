// Where each year group's class has got to, as this browser remembers it.
import type { BoardProps } from "../games/game";
import { randomHex, recall, remember } from "../net/memory";
import type { BoardPlay } from "../protocol";

export type Step = BoardProps<unknown>["step"];

export interface Place {
  next: Pick<BoardPlay, "starter" | "again" | "known">;
  /** The starter that is on the board, or was last. */
  latest?: { play: BoardPlay; step: Step; over: boolean };
  /** The code of the class whose page opened it. */
  code?: string;
}

export type Choices = Pick<BoardPlay, "year" | "sides" | "only">;

declare module "../net/memory" {
  interface Memory {
    boardChoices: Choices;
    boardPlaces: Record<number, Place>;
  }
}

const START: Place = { next: { starter: 0, again: false, known: null } };

export const boardQuery = (year?: number) => (year === undefined ? "?board" : `?board=${year}`);
export const placeOf = (year: number): Place => recall("boardPlaces")?.[year] ?? START;
export const choices = (): Choices =>
  recall("boardChoices") ?? { year: 1, sides: "dragon", only: null };

export function choose(changes: Partial<Choices>): void {
  remember("boardChoices", { ...choices(), ...changes });
}

export function keepPlace(year: number, changes: Partial<Place>): void {
  remember("boardPlaces", { ...recall("boardPlaces"), [year]: { ...placeOf(year), ...changes } });
}

export const forgetPlace = (year: number) => keepPlace(year, { ...START, latest: undefined });

/** Makes this the starter that the board opens with. Another class starts with a level of its own. */
export function lineUp(year: number, starter: number, code = placeOf(year).code): void {
  const place = placeOf(year);
  const known = code === place.code ? place.next.known : null;
  keepPlace(year, { next: { starter, again: false, known }, latest: undefined, code });
}

export function newPlay(year: number): BoardPlay {
  return { ...choices(), ...placeOf(year).next, year, seed: randomHex(8), marks: [] };
}
