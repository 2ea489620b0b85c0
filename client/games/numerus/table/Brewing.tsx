import "./Brewing.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CardFace } from "../../../art/CardFace";
import { FillingBottle } from "../../../art/potions";
import type { Verdict } from "../../../protocol";

const FLIGHT_MS = 520;

/** The cards fly into the cauldron, and a bottle fills there and slides to its owner. */
export function Brewing({ verdict, places }: { verdict: Verdict; places: readonly number[] }) {
  if (verdict.flaw || matchMedia("(prefers-reduced-motion: reduce)").matches) return null;
  const cards = places.map((place, index) => ({
    from: `place-${place}`,
    to: "cauldron",
    afterMs: index * 60,
    flyer: <CardFace card={verdict.cards[index]} />,
  }));
  const bottle = {
    from: "cauldron",
    to: `seat-${verdict.seat}`,
    afterMs: 1400,
    flyer: (
      <span class="new-bottle">
        <FillingBottle potion={verdict.potion} />
      </span>
    ),
  };
  return <Flights flights={[...cards, bottle]} />;
}

interface Flight {
  /** Both name a data-anchor. */
  from: string;
  to: string;
  afterMs: number;
  flyer: ComponentChildren;
}

function Flights({ flights }: { flights: readonly Flight[] }) {
  const sky = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // All are measured before any is placed, so that the page is laid out once.
    const routes = flights.map(({ from, to, afterMs }) => ({
      start: boxOf(from),
      end: boxOf(to),
      afterMs,
    }));
    for (const [index, { start, end, afterMs }] of routes.entries()) {
      if (start && end) fly(sky.current?.children[index] as HTMLElement, start, end, afterMs);
    }
  }, []);
  return (
    <div class="flights" ref={sky} aria-hidden="true">
      {flights.map(({ from, flyer }) => (
        <div key={from} class="flight">
          {flyer}
        </div>
      ))}
    </div>
  );
}

function boxOf(anchor: string): DOMRect | undefined {
  return document.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect();
}

function fly(flyer: HTMLElement, start: DOMRect, end: DOMRect, afterMs: number): void {
  const { left, top, width, height } = start;
  Object.assign(flyer.style, {
    display: "block",
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  const across = end.left + end.width / 2 - left - width / 2;
  const down = end.top + end.height / 2 - top - height / 2;
  flyer.animate(
    [
      { opacity: 1, transform: "none" },
      { opacity: 1, offset: 0.85 },
      { opacity: 0, transform: `translate(${across}px, ${down}px) scale(0.25)` },
    ],
    { duration: FLIGHT_MS, delay: afterMs, easing: "ease-in", fill: "both" },
  );
}
