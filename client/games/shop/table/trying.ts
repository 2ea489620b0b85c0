import type { ComponentChildren } from "preact";
import { type StateUpdater, useMemo, useState } from "preact/hooks";
import { covers, useMatch } from "../../../net/session";
import { type CounterView, LONGEST_ANSWER, type Served } from "../../../protocol";
import type { Size } from "../../../ui/size";

export interface CounterProps {
  counter: CounterView;
  latest?: Served | null;
  size: Size;
  listening: boolean;
  onTouch: () => void;
  children?: ComponentChildren;
}

/** State that starts afresh with each subject. */
export function useStateFor<T>(subject: string, blank: T): [T, (change: StateUpdater<T>) => void] {
  const [draft, setDraft] = useState({ subject, value: blank });
  const valueIn = (kept: typeof draft) => (kept.subject === subject ? kept.value : blank);
  const change = (to: StateUpdater<T>) =>
    setDraft((kept) => ({ subject, value: to instanceof Function ? to(valueIn(kept)) : to }));
  return [valueIn(draft), change];
}

/** One try at a counter's order. Its time runs from when it came into sight, as `since` says. */
export function useTry({ seat, order }: CounterView, since?: unknown) {
  const { match, moves, at } = useMatch();
  const subject = `${order?.number}/${order?.misses}`;
  const covered = covers(match.hold);
  const shownAt = useMemo(() => performance.now(), [subject, covered, since]);
  const [typed, setTyped] = useStateFor(subject, "");
  return {
    subject,
    covered,
    digits: typed,
    setDigits: (to: StateUpdater<string>) =>
      setTyped((before) => (to instanceof Function ? to(before) : to).slice(0, LONGEST_ANSWER)),
    /** Whether it is on its way to the server. */
    sent: moves.find(({ player }) => player === at(seat).id),
    about: () => ({
      order: order?.number ?? 0,
      misses: order?.misses ?? 0,
      took_ms: Math.round(performance.now() - shownAt),
    }),
  };
}
