import { useEffect } from "preact/hooks";

/**
 * Asks again whenever one of the subjects changes, and hears only the answer to the latest question.
 * With a pause, changes that come quicker than that are asked about once.
 */
export function useAsking<T>(
  ask: () => Promise<T> | undefined,
  hear: (answer: T) => void,
  subjects: unknown[],
  pauseMs = 0,
): void {
  useEffect(() => {
    let wanted = true;
    const start = () => ask()?.then((answer) => wanted && hear(answer));
    const timer = pauseMs ? setTimeout(start, pauseMs) : void start();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, subjects);
}
