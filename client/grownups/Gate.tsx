import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales/words";

const DIGITS = 3;

/** Number words to be typed as digits: a moment for a reader, and beyond a small child's taps. */
export function Gate({ onPassed }: { onPassed: () => void }) {
  const [digits] = useState(() =>
    Array.from({ length: DIGITS }, () => Math.floor(Math.random() * 10)),
  );
  const names = t("grown.digits").split(" ");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  return (
    <label class="paper gate">
      {t("grown.gate")}
      <b>{digits.map((digit) => names[digit]).join(", ")}</b>
      <input
        ref={field}
        class="text-box"
        inputMode="numeric"
        autocomplete="off"
        onInput={({ currentTarget: { value } }) => {
          if (value.replace(/\D/g, "") === digits.join("")) onPassed();
        }}
      />
    </label>
  );
}
