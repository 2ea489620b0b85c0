import { useLayoutEffect, useRef } from "preact/hooks";

/** What is typed in takes the keyboard as it appears, but not from a dialog. */
export function useTakesTyping<T extends HTMLElement>(wanted = true) {
  const ref = useRef<T>(null);
  useLayoutEffect(() => {
    if (wanted && !document.querySelector("[role=dialog]"))
      ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}
