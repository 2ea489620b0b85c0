import "./Bugs.css";
import type { ComponentChildren } from "preact";
import { t } from "../../locales/words";
import type { Operation } from "../../protocol";
import { Bug } from "./art/Bug";
import { SIGNS } from "./signs";

export function Tile(props: { value: number; label?: string; shell?: number; dots?: boolean }) {
  const { value, label, shell, dots } = props;
  return (
    <span class="bug" role="img" aria-label={label ?? t("whotz.tile", { value })}>
      <Bug value={value} shell={shell} dots={dots} />
    </span>
  );
}

interface Props {
  tiles: readonly number[];
  operation: Operation;
  total?: number;
  dots?: boolean;
  /** What follows the last tile. */
  children?: ComponentChildren;
}

/** Tiles with the sign between them. Each is as large as --bug says. */
export function Bugs({ tiles, operation, total, dots, children }: Props) {
  return (
    <p class="bugs">
      {tiles.map((value, index) => (
        <span class="with-sign">
          {index > 0 && <span>{SIGNS[operation]}</span>}
          <Tile value={value} dots={dots} />
        </span>
      ))}
      {total !== undefined && <span class="bugs-total">= {total}</span>}
      {children}
    </p>
  );
}
