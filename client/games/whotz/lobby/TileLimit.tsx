import "./TileLimit.css";
import { useId, useState } from "preact/hooks";
import { Button } from "../../../ui/controls/Button";
import { Bug } from "../art/Bug";

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** A bug whose number follows a slider. The buttons are for the last step, which a finger misses. */
export function TileLimit({ label, value, least, most, onChange }: Props) {
  const id = useId();
  const [held, hold] = useState<number>();
  const stepper = (sign: string, to: number) => (
    <Button label={`${label}: ${to}`} off={to < least || to > most} onPress={() => onChange(to)}>
      {sign}
    </Button>
  );
  return (
    <div class="tile-limit">
      <label for={id}>{label}</label>
      <Bug value={held ?? value} />
      {stepper("−", value - 1)}
      <input
        id={id}
        type="range"
        min={least}
        max={most}
        value={held ?? value}
        onInput={(event) => hold(event.currentTarget.valueAsNumber)}
        onChange={(event) => {
          hold(undefined);
          onChange(event.currentTarget.valueAsNumber);
        }}
      />
      {stepper("+", value + 1)}
    </div>
  );
}
