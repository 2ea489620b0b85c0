import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../ui/latest";

/** Most clickers send the first key of each list, and some send arrows. */
const ON = ["PageDown", "ArrowRight", "ArrowDown", " ", "Enter"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp", "Backspace"];

interface Keys {
  on: () => void;
  back: () => void;
  others?: Record<string, () => void>;
}

/** A presenter's clicker, wherever the focus is. A control keeps the keys that work it. */
export function useClicker(keys: Keys): void {
  const latest = useLatest(keys);
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const { key, target } = event;
      const { on, back, others } = latest.current;
      const act = ON.includes(key) ? on : BACK.includes(key) ? back : others?.[key];
      const owners = key === " " || key === "Enter" ? "button, a, input, select" : "input, select";
      const taken = !key.startsWith("Page") && (target as Element).matches?.(owners);
      if (!act || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) act();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
