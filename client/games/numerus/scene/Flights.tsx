import "./Flights.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isStill } from "../../../art/motion";

const FLIGHT_MS = 540;

interface Flight {
  /** Both name a data-anchor. */
  from: string;
  to: string;
  afterMs?: number;
  flyer: ComponentChildren;
}

/** Each flies once, in an arc, and is gone. They land together, as each landing costs a frame. */
export function Flights({ flights }: { flights: readonly Flight[] }) {
  const sky = useRef<HTMLDivElement>(null);
  // After the frame is drawn, when measuring costs no layout.
  useEffect(() => {
    if (isStill()) return;
    const routes = flights.map(({ from, to }) => [boxOf(from), boxOf(to)]);
    for (const [index, [start, end]] of routes.entries()) {
      const flyer = sky.current?.children[index] as HTMLElement | undefined;
      if (flyer && start && end) fly(flyer, start, end, flights[index]?.afterMs ?? 0);
    }
  }, []);
  return (
    <div class="flights" ref={sky} aria-hidden="true">
      {flights.map(({ flyer }, index) => (
        <div key={index} class="flight">
          {flyer}
        </div>
      ))}
    </div>
  );
}

function boxOf(anchor: string): DOMRect | undefined {
  return document.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect();
}

function cover(element: HTMLElement, { left, top, width, height }: DOMRect): void {
  Object.assign(element.style, {
    display: "block",
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

function fly(flyer: HTMLElement, start: DOMRect, end: DOMRect, afterMs: number): void {
  cover(flyer, start);
  const across = end.left + end.width / 2 - start.left - start.width / 2;
  const down = end.top + end.height * 0.38 - start.top - start.height / 2;
  const above = `translate(${across * 0.7}px, ${down - end.height * 0.45}px) rotate(-20deg)`;
  flyer
    .animate(
      [
        { opacity: 1, transform: "none", easing: "ease-out" },
        { opacity: 1, transform: `${above} scale(0.7)`, offset: 0.62, easing: "ease-in" },
        { opacity: 0.6, transform: `translate(${across}px, ${down}px) rotate(25deg) scale(0.2)` },
      ],
      { duration: FLIGHT_MS - afterMs, delay: afterMs },
    )
    .addEventListener("finish", () => flyer.style.removeProperty("display"));
}
