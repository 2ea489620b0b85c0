import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEP = 0.96;
const SMALLEST = 0.4;

/** A printed page. What would run over is set smaller until it fits, so nothing is cut off. */
export function OnePage({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const page = box.current;
    const sheet = page?.firstElementChild;
    if (!page || !(sheet instanceof HTMLElement)) return;
    document.documentElement.classList.add("measuring-paper");
    for (let zoom = STEP; page.scrollHeight > page.clientHeight && zoom > SMALLEST; zoom *= STEP)
      sheet.style.setProperty("zoom", String(zoom));
    document.documentElement.classList.remove("measuring-paper");
  }, []);
  return (
    <div class="one-page" ref={box}>
      {children}
    </div>
  );
}
