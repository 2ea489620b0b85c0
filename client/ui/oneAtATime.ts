import { useRef } from "preact/hooks";

/** Ignores calls until the one before has been answered, so a double tap on slow Wi-Fi acts once. */
export function useOneAtATime<Args extends unknown[]>(act: (...args: Args) => unknown) {
  const busy = useRef(false);
  return async (...args: Args): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    try {
      await act(...args);
    } finally {
      busy.current = false;
    }
  };
}
