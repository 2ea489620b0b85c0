import "./charts.css";
import { language, minutes, t } from "../locales/words";
import type { ChildProgress } from "../protocol";

const DAY_MS = 86_400_000;

/** The server counts days by the family's own midnight, so they are read with no time zone. */
export function dayName(day: number, how: Intl.DateTimeFormatOptions): string {
  return new Date(day * DAY_MS).toLocaleDateString(language(), { ...how, timeZone: "UTC" });
}

interface Bar {
  value: number;
  under: string;
  spoken: string;
}

function Bars({ bars, least, label }: { bars: Bar[]; least: number; label: string }) {
  const most = Math.max(least, ...bars.map(({ value }) => value));
  return (
    <ol class="child-bars" aria-label={label}>
      {bars.map(({ value, under, spoken }) => (
        <li key={spoken}>
          <span class="spoken">{spoken}</span>
          <b aria-hidden="true">{value || ""}</b>
          <i style={{ "--share": value / most }} data-empty={value === 0 || undefined} />
          <small aria-hidden="true">{under}</small>
        </li>
      ))}
    </ol>
  );
}

export function DaysChart({ progress }: { progress: ChildProgress }) {
  const bars = progress.lately.map((each) => ({
    value: each.minutes,
    under: dayName(each.day, { weekday: "narrow" }),
    spoken: `${dayName(each.day, { weekday: "long", day: "numeric" })}: ${minutes(each.minutes)}`,
  }));
  return <Bars bars={bars} least={10} label={t("grown.days")} />;
}

export function TrendChart({ progress }: { progress: ChildProgress }) {
  const today = progress.lately[progress.lately.length - 1]?.day ?? 0;
  const bars = [...progress.trend, progress.facts_known].map((value, index) => {
    const day = today - 7 * (progress.trend.length - index);
    const under = dayName(day, { day: "numeric", month: "numeric" });
    return { value, under, spoken: `${dayName(day, { day: "numeric", month: "long" })}: ${value}` };
  });
  return <Bars bars={bars} least={10} label={t("grown.trend")} />;
}
