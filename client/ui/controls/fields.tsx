import "./fields.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  value: T;
  options: readonly T[];
  name: (option: T) => string;
  onChange: (value: T) => void;
}

/** A few options, all in sight. */
export function Choice<T extends string | number | boolean | null>(
  props: Props<T> & { picture?: (option: T) => ComponentChildren },
) {
  const { label, value, options, name, picture, onChange } = props;
  const group = useId();
  return (
    <fieldset class="choice" data-pictured={picture && true}>
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option)} data-chosen={option === value || undefined}>
            <input
              type="radio"
              class="cover-input"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {picture && <span aria-hidden="true">{picture(option)}</span>}
            {name(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, value, options, name, onChange }: Props<T>) {
  const id = useId();
  const all = options.includes(value) ? options : [value, ...options];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="text-box"
        value={all.indexOf(value)}
        onChange={(event) => onChange(all[Number(event.currentTarget.value)] as T)}
      >
        {all.map((option, index) => (
          <option key={String(option)} value={index}>
            {name(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

type SwitchProps = Omit<Props<boolean>, "options" | "name"> & { picture?: ComponentChildren };

export function Switch({ label, value, picture, onChange }: SwitchProps) {
  return (
    <label class="field">
      {picture && (
        <span class="field-picture" aria-hidden="true">
          {picture}
        </span>
      )}
      {label}
      <input type="checkbox" class="switch" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}
