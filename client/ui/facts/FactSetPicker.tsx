import "./FactSetPicker.css";
import "../controls/fields.css";
import { t } from "../../locales/words";
import { everyFactSet, type FactSet } from "../../protocol";
import { setName } from "./wording";

const ROWS = [
  { title: "sets.+", starts: "add-" },
  { title: "sets.-", starts: "take-" },
  { title: "sets.others", starts: "" },
  { title: "sets.*", starts: "times-", numbered: true },
  { title: "sets./", starts: "divide-", numbered: true },
] as const;

const rowOf = (set: FactSet) => ROWS.find(({ starts }) => starts && set.startsWith(starts))?.starts;

interface Props {
  value: readonly FactSet[];
  onChange: (ticked: FactSet[]) => void;
}

/** What a grown-up ticks for a child to practise. */
export function FactSetPicker({ value, onChange }: Props) {
  const toggle = (set: FactSet) =>
    onChange(everyFactSet.filter((each) => value.includes(each) !== (each === set)));
  return (
    <div class="fact-set-picker">
      {ROWS.map((row) => (
        <fieldset key={row.title}>
          <legend>{t(row.title)}</legend>
          {everyFactSet
            .filter((set) => (rowOf(set) ?? "") === row.starts)
            .map((set) => (
              <label key={set} data-chosen={value.includes(set) || undefined}>
                <input
                  type="checkbox"
                  class="cover-input"
                  aria-label={setName(set)}
                  checked={value.includes(set)}
                  onChange={() => toggle(set)}
                />
                {"numbered" in row ? set.slice(row.starts.length) : setName(set)}
              </label>
            ))}
        </fieldset>
      ))}
    </div>
  );
}
