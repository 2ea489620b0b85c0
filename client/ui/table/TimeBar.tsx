import "./TimeBar.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isStill } from "../../art/motion";
import { t } from "../../locales/words";
import { useGameClock, useMatch } from "../../net/session";
import { usePassing } from "../timers";

/** It drains in one motion that needs no script. On a still page it goes a second at a time. */
export function TimeBar({ sinceMs, untilMs }: { sinceMs: number; untilMs: number }) {
  const gameMs = useGameClock();
  const running = !useMatch().match.hold && !isStill();
  const bar = useRef<HTMLDivElement>(null);
  const leftS = usePassing(() => Math.ceil(Math.max(0, untilMs - gameMs()) / 1000));
  const widthAt = (leftMs: number) => `scaleX(${Math.min(1, leftMs / (untilMs - sinceMs))})`;
  useLayoutEffect(() => {
    const leftMs = untilMs - gameMs();
    if (!running || leftMs <= 0) return;
    const draining = bar.current?.animate(
      { transform: [widthAt(leftMs), widthAt(0)] },
      { duration: leftMs, fill: "forwards" },
    );
    return () => draining?.cancel();
  }, [sinceMs, untilMs, running]);
  return (
    <div class="time-bar" role="timer" aria-label={t("time.left", { count: leftS })}>
      <div ref={bar} style={{ transform: widthAt(leftS * 1000) }} />
    </div>
  );
}
