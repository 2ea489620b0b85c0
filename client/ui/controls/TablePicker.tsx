import "./fields.css";
import "./TablePicker.css";
import { range } from "../../range";

const TABLES = range(2, 12);

interface Props {
  label: string;
  /** Lowest first. */
  value: readonly number[];
  /** Whether the last tick stays, where no tables would mean nothing to play. */
  keepsOne?: boolean;
  onChange: (tables: number[]) => void;
}

/** The times tables, ticked one by one. */
export function TablePicker({ label, value, keepsOne, onChange }: Props) {
  function toggle(table: number, box: HTMLInputElement) {
    const ticked = TABLES.filter((each) => value.includes(each) !== (each === table));
    if (ticked.length > 0 || !keepsOne) onChange(ticked);
    else box.checked = true;
  }

  return (
    <fieldset class="choice table-picker">
      <legend>{label}</legend>
      <div>
        {TABLES.map((table) => (
          <label key={table} data-chosen={value.includes(table) || undefined}>
            <input
              type="checkbox"
              class="cover-input"
              checked={value.includes(table)}
              onChange={(event) => toggle(table, event.currentTarget)}
            />
            ×{table}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
