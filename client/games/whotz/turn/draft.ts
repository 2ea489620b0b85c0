// A half-typed clue outlasts a reload, and nothing else: it may name people.
import { useLayoutEffect, useState } from "preact/hooks";

const KEY = "numberplay.clueDraft";

/** Storage that is blocked only costs the draft. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function dropDraft(): void {
  withStorage((storage) => storage.removeItem(KEY));
}

/** The text typed for this one clue. A draft of any other is thrown away. */
export function useClueDraft(clue: string) {
  const [text, setText] = useState<string>(() => {
    const kept = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
    return kept?.clue === clue ? kept.text : "";
  });
  useLayoutEffect(() => {
    withStorage((storage) => storage.setItem(KEY, JSON.stringify({ clue, text })));
    return dropDraft;
  }, [clue, text]);
  return [text, setText] as const;
}
