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

const DIGIT = /^\p{Nd}$/u;

/** Unicode keeps each script's digits in a run from 0 to 9, so a digit's place is its value. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let place = 0;
  while (DIGIT.test(String.fromCodePoint(code - place - 1))) place++;
  return String(place % 10);
}

/** Hears the whole keyboard, but for the browser's shortcuts. A digit of any script comes as 0 to 9. */
export function useTyped(listening: boolean, hear: (key: string, onButton: boolean) => void): void {
  useLayoutEffect(() => {
    if (!listening) return;
    const listen = (event: KeyboardEvent) => {
      // Some layouts have their digits under AltGr, which Windows reports as Ctrl and Alt.
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (shortcut && !event.getModifierState("AltGraph")) return;
      const { key, target } = event;
      hear(DIGIT.test(key) ? plainDigit(key) : key, target instanceof HTMLButtonElement);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
