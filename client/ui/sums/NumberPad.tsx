import "./NumberPad.css";
import "./words/add";
import type { ComponentChildren } from "preact";
import { type Dispatch, type StateUpdater, useState } from "preact/hooks";
import { t } from "../../locales/words";
import { Button } from "../controls/Button";
import { useTakesTyping, useTyped } from "../device/typing";

const MOST_DIGITS = 13;

interface Props {
  onEnter: (value: number) => void;
  /** Digits can still be typed ahead. */
  off?: boolean;
  /** Sits beside the display. */
  children?: ComponentChildren;
}

export function NumberPad({ children, ...props }: Props) {
  const [digits, setDigits] = useState("");
  return (
    <NumberKeys digits={digits} setDigits={setDigits} {...props}>
      <div class="number-display">
        <output aria-label={t("keys.answer")}>{digits || "?"}</output>
        {children}
      </div>
    </NumberKeys>
  );
}

interface KeysProps extends Props {
  digits: string;
  setDigits: Dispatch<StateUpdater<string>>;
  /** Of several pads on a screen, one has the keyboard. */
  listening?: boolean;
  /** In two long rows. */
  flat?: boolean;
}

/** For a screen that shows the digits in a place of its own. */
export function NumberKeys(props: KeysProps) {
  const { digits, setDigits, onEnter, off, listening = true, flat, children } = props;
  const pad = useTakesTyping<HTMLFieldSetElement>(listening);
  const add = (digit: string) =>
    setDigits((typed) => (typed.replace(/^0/, "") + digit).slice(0, MOST_DIGITS));
  const erase = () => setDigits((typed) => typed.slice(0, -1));

  function enter() {
    if (off || !digits) return;
    onEnter(Number(digits));
    setDigits("");
  }

  // Somebody who tabs from button to button presses Enter to press the button.
  useTyped(listening, (key, onButton) => {
    if (/^\d$/.test(key)) {
      add(key);
      if (onButton) pad.current?.focus();
    } else if (key === "Backspace") erase();
    else if (key === "Enter" && !onButton) enter();
  });

  const key = (digit: string) => (
    <Button key={digit} onPress={() => add(digit)}>
      {digit}
    </Button>
  );
  return (
    <fieldset
      class="number-pad"
      ref={pad}
      tabIndex={-1}
      data-refocus
      data-flat={flat || undefined}
      aria-label={t("keys.title")}
    >
      {children}
      {Array.from("123456789", key)}
      <Button class="erase" icon="back" label={t("keys.delete")} onPress={erase} />
      {key("0")}
      <Button
        tone="green"
        icon="tick"
        label={t("keys.enter")}
        off={off || !digits}
        onPress={enter}
      />
    </fieldset>
  );
}
