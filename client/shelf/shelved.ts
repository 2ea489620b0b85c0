import { useRef } from "preact/hooks";
import { type Charm, charmOf } from "../art/brewing/charms";
import { useFamily } from "../net/family";
import type { Potion } from "../protocol";

/** The kinds of potion on each child's shelf, by the child's id. */
export type Shelved = ReadonlyMap<number | null | undefined, readonly Charm[]>;

/** As the shelves were last heard of before the game was over, so that its end can say what is new. */
export function useShelvedBefore(over: boolean): Shelved {
  const shelved = useRef(new Map<number, Charm[]>()).current;
  for (const { id, potions } of useFamily()?.children ?? []) {
    if (!over) shelved.set(id, (potions as Potion[]).map(charmOf));
  }
  return shelved;
}
