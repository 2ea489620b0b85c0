import { t } from "../../locales/words";

interface Props {
  value: string;
  /** What they go by if they type nothing. */
  placeholder?: string;
  class?: string;
  onChange: (name: string) => void;
}

export function NameBox({ value, placeholder, onChange, class: look }: Props) {
  return (
    <label class={look}>
      {t("join.name")}
      <input
        class="text-box"
        value={value}
        placeholder={placeholder}
        onInput={(event) => onChange(event.currentTarget.value)}
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
      />
    </label>
  );
}
