import "./TimeBar.css";
import { t } from "../../locales/words";
import { useGameClock } from "../../net/session";
import { usePassing } from "../timers";

/** It drains a second at a time, because Chromium hands over a touch later while anything moves. */
export function TimeBar({ sinceMs, untilMs }: { sinceMs: number; untilMs: number }) {
  const gameMs = useGameClock();
  const leftS = usePassing(() => Math.ceil(Math.max(0, untilMs - gameMs()) / 1000));
  const share = Math.min(1, (leftS * 1000) / (untilMs - sinceMs));
  return (
    <div class="time-bar" role="timer" aria-label={t("time.left", { count: leftS })}>
      <div style={{ transform: `scaleX(${share})` }} />
    </div>
  );
}
