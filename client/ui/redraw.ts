import { useState } from "preact/hooks";

/** Draws the caller again, for a change that is kept outside it. */
export function useRedraw(): () => void {
  const [, setChanges] = useState(0);
  return () => setChanges((changes) => changes + 1);
}
