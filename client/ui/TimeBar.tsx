import "./TimeBar.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/words";
import { useGameClock, useSession } from "../net/session";
import { prefersStillness } from "./motion";
import { usePassing } from "./timers";

/** It drains smoothly, or with reduced motion a second at a time. */
export function TimeBar({ sinceMs, untilMs }: { sinceMs: number; untilMs: number }) {
  const { view, receivedAt } = useSession();
  const gameMs = useGameClock();
  const bar = useRef<HTMLDivElement>(null);
  const leftMs = () => Math.max(0, untilMs - gameMs());
  const leftS = usePassing(() => Math.ceil(leftMs() / 1000));
  const filled = (ms: number) => ({
    transform: `scaleX(${Math.min(1, ms / (untilMs - sinceMs))})`,
  });

  useLayoutEffect(() => {
    if (view.match?.hold || prefersStillness()) return;
    const draining = bar.current?.animate([filled(leftMs()), filled(0)], {
      duration: leftMs(),
      fill: "forwards",
    });
    return () => draining?.cancel();
  }, [receivedAt]);

  return (
    <div class="time-bar" role="timer" aria-label={t("time.left", { count: leftS })}>
      <div ref={bar} style={filled(leftS * 1000)} />
    </div>
  );
}
