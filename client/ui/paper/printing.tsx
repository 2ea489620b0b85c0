import "./report.css";
import "./printing.css";
import { type ComponentChildren, render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useLatest } from "../latest";

/**
 * The app is a fixed, scrolling box, which would print as one cut-off page. So a copy is laid
 * out beside it for as long as the printing lasts. The browser's own Print gets `shown`.
 */
export function usePrinting(shown: ComponentChildren): (pages?: ComponentChildren) => void {
  const latest = useLatest(shown);
  const copy = useRef<HTMLElement | null>(null);

  function clear() {
    if (!copy.current) return;
    render(null, copy.current);
    copy.current.remove();
    copy.current = null;
    document.documentElement.classList.remove("printing-report");
  }

  function layOut(pages: ComponentChildren) {
    clear();
    copy.current = document.body.appendChild(document.createElement("div"));
    copy.current.className = "report printed-report";
    document.documentElement.classList.add("printing-report");
    render(pages, copy.current);
  }

  useEffect(() => {
    const before = () => !copy.current && latest.current && layOut(latest.current);
    addEventListener("beforeprint", before);
    addEventListener("afterprint", clear);
    return () => {
      removeEventListener("beforeprint", before);
      removeEventListener("afterprint", clear);
      clear();
    };
  }, []);

  return (pages = latest.current) => {
    layOut(pages);
    print();
  };
}
