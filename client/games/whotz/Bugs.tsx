import "./Bugs.css";
import { t } from "../../locales/words";
import type { Operation } from "../../protocol";
import { Bug } from "./art/garden";

export const SIGNS: Record<Operation, string> = { add: "+", multiply: "×" };

export function Tile({ value, label, shell }: { value: number; label?: string; shell?: number }) {
  return (
    <span class="bug" role="img" aria-label={label ?? t("whotz.tile", { value })}>
      <Bug value={value} shell={shell} />
    </span>
  );
}

/** Tiles with the sign between them. Each is as large as --bug says. */
export function Bugs(props: { tiles: readonly number[]; operation: Operation; total?: number }) {
  return (
    <p class="bugs">
      {props.tiles.map((value, index) => (
        <>
          {index > 0 && <span>{SIGNS[props.operation]}</span>}
          <Tile value={value} />
        </>
      ))}
      {props.total !== undefined && <span class="bugs-total">= {props.total}</span>}
    </p>
  );
}
