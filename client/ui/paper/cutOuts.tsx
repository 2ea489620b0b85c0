// Pages of pieces to cut out. Each page is laid out here, so that no browser breaks one mid-card.
import "./page.css";
import "./cutOuts.css";
import type { VNode } from "preact";
import { t } from "../../locales/words";
import { range } from "../../range";

export interface Grid {
  /** Stylesheets know it as `data-kind`. */
  kind: string;
  across: number;
  down: number;
}

export function pages({ kind, across, down }: Grid, title: string, pieces: VNode[]): VNode[] {
  const each = across * down;
  const sheets = Math.ceil(pieces.length / each);
  return range(1, sheets).map((sheet) => (
    <section key={`${kind}/${sheet}`} class="print-page">
      <header class="print-heading">
        <h2 class="clipped">{title}</h2>
        <p>{t("print.cut", { sheet, sheets })}</p>
      </header>
      <div class="print-pieces" data-kind={kind} style={{ "--across": across }}>
        {pieces.slice((sheet - 1) * each, sheet * each).map((piece, place) => (
          <div key={place}>
            <div>{piece}</div>
          </div>
        ))}
      </div>
    </section>
  ));
}
