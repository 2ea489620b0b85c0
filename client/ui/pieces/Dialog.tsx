import "./Dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../place";

const FOCUSABLE = 'button, input, select, textarea, summary, a[href], [tabindex="0"]';

export interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Holds the keyboard until it closes. Safari has the dialog element only from 15.4. */
export function Dialog({ title, onClose, children, class: look }: DialogProps & { class: string }) {
  const ref = useRef<HTMLDivElement>(null);
  useBack(onClose);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    ref.current?.focus();
    return () => opener?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    event.stopPropagation();
    if (event.key === "Escape") onClose();
    if (event.key !== "Tab" || !ref.current) return;
    const stops = Array.from(ref.current.querySelectorAll<HTMLElement>(FOCUSABLE)).filter(
      (stop) => stop.offsetParent !== null && !stop.matches(":disabled"),
    );
    if (event.shiftKey) stops.reverse();
    if (event.target === stops[stops.length - 1] || event.target === ref.current) {
      event.preventDefault();
      stops[0]?.focus();
    }
  }

  return (
    <div class="sheet-shade">
      <div
        class={look}
        role="dialog"
        aria-modal="true"
        aria-label={title}
        tabIndex={-1}
        ref={ref}
        onKeyDown={onKeyDown}
      >
        {children}
      </div>
    </div>
  );
}
