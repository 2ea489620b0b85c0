import { useRef } from "preact/hooks";

/** The latest value, for a listener that outlives the drawing which set it up. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
