import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useMoreSign } from "../../ui/pieces/more";

interface Props {
  label: string;
  refocus?: boolean;
  /** When this changes, the list goes back to its top. */
  latest?: number;
  children: ComponentChildren;
}

/** A list that may outgrow its place, and then shows that there is more. */
export function ScrollingList({ label, refocus, latest, children }: Props) {
  const list = useRef<HTMLUListElement>(null);
  useMoreSign(list, children);
  useEffect(() => void list.current?.scrollTo(0, 0), [latest]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard
    <ul ref={list} tabIndex={0} aria-label={label} data-refocus={refocus}>
      {children}
    </ul>
  );
}
