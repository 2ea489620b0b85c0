// How the site is doing, for the screens that say so.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Failure, StoreTrouble } from "./messages";

export type Mishap = Failure | StoreTrouble | "elsewhere";

export const state = {
  /** How much of Python has arrived, from 0 to 1. */
  arrived: 0,
  loading: true,
  mishap: null as Mishap | null,
  /** Whether every file is kept on this device. */
  worksOffline: false,
};

const listeners = new Set<() => void>();

export function change(changes: Partial<typeof state>): void {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

export function useSiteState(): typeof state {
  const [, setCopy] = useState(state);
  useLayoutEffect(() => {
    const follow = () => setCopy({ ...state });
    listeners.add(follow);
    return () => void listeners.delete(follow);
  }, []);
  return state;
}

/** What the site's build wrote into the page. */
export const built = (name: "worker" | "wheel") =>
  document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content ?? "";
