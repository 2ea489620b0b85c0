import "./AgePicker.css";
import { Art } from "../../art/Art";
import { t } from "../../locales/words";
import { range } from "../../range";
import { useReadAloud } from "../device/speech";
import { useOneAtATime } from "../oneAtATime";
import { tintOf } from "../tint";
import { Button } from "./Button";

const AGES = range(4, 11);

/** Birthday cakes, for a child who knows their candles and may not read. One tap answers. */
export function AgePicker(props: { onChoose: (age: number) => unknown }) {
  const choose = useOneAtATime(props.onChoose);
  useReadAloud(t("age.ask"));
  return (
    <fieldset class="age-picker">
      <legend class="spoken">{t("age.ask")}</legend>
      {AGES.map((age) => (
        <Button
          key={age}
          tone="bare"
          label={t("age.years", { count: age })}
          onPress={() => choose(age)}
        >
          <Cake age={age} />
        </Button>
      ))}
    </fieldset>
  );
}

export function Cake({ age }: { age: number }) {
  const step = Math.min(14, 74 / (age - 1));
  const candles = range(1, age).map((nth) => 50 + (nth - (age + 1) / 2) * step);
  return (
    <Art width={100} height={104}>
      <g data-tint={tintOf(age)}>
        <ellipse cx="50" cy="95" rx="49" ry="8" fill="var(--paper-shade)" />
        <path
          d={candles.map((x) => `M${x} 40V22`).join("")}
          stroke="var(--twilight)"
          stroke-width="4"
        />
        <path d={candles.map((x) => `M${x} 5q6 10 0 12q-6-2 0-12`).join("")} fill="var(--orange)" />
        <rect x="7" y="37" width="86" height="59" rx="11" fill="var(--tint)" />
        <path
          d="M7 48q0-11 11-11h64q11 0 11 11q-7 11-14.3 0-7.2 9-14.4 0-7.1 9-14.3 0-7.2 9-14.3 0-7.2 9-14.4 0Q14 59 7 48z"
          fill="var(--tint-shade)"
        />
        <text x="50" y="89" font-size="42" fill="var(--ink)">
          {age}
        </text>
      </g>
    </Art>
  );
}
