import { useEffect, useState } from "preact/hooks";
import { useLatest } from "./latest";
import { useRedraw } from "./redraw";

const GLANCE_MS = 100;

/** Something that time changes. The caller is drawn again only when it has changed. */
export function usePassing<T>(read: () => T): T {
  const redraw = useRedraw();
  const drawn = useLatest({ read, value: read() });
  useEffect(() => {
    const glancing = setInterval(() => {
      if (drawn.current.read() !== drawn.current.value) redraw();
    }, GLANCE_MS);
    return () => clearInterval(glancing);
  }, []);
  return drawn.current.value;
}

/** True for a while after the first drawing, and after each change of the subject. */
export function useFresh(subject: string | number, forMs: number): boolean {
  const [settled, setSettled] = useState<string | number>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(subject), forMs);
    return () => clearTimeout(timer);
  }, [subject, forMs]);
  return settled !== subject;
}

/** Acts once the next frame is drawn, or before the next input, so that moves keep their order. */
export function afterPaint(act: () => void): void {
  const waiting = new AbortController();
  const { signal } = waiting;
  function stopWaiting() {
    if (signal.aborted) return;
    waiting.abort();
    act();
  }
  for (const input of ["pointerdown", "pointerup", "keydown", "click"]) {
    addEventListener(input, stopWaiting, { capture: true, signal });
  }
  requestAnimationFrame(() => setTimeout(stopWaiting));
}
