import { t } from "../../locales/words";
import type { RowsLeftOut } from "../../protocol";
import { Button } from "../../ui/controls/Button";
import { keyOf } from "./choices";

interface Props {
  all: readonly RowsLeftOut[];
  isBack: (rows: RowsLeftOut) => boolean;
  onPutBack: (rows: RowsLeftOut) => void;
}

/** A row stays in its place once it is put back, so that a double tap cannot take the next one. */
export function LeftOut({ all, isBack, onPutBack }: Props) {
  if (all.length === 0) return null;
  return (
    <section class="roster-part" aria-label={t("roster.left_out")}>
      <h3>{t("roster.left_out")}</h3>
      <ul class="roster-left-out">
        {all.map((each) => {
          const rows = t(each.rows.length > 1 ? "roster.rows" : "roster.row", {
            rows: spans(each.rows),
          });
          const back = isBack(each);
          return (
            <li key={keyOf(each)}>
              <span>
                <bdi>{each.text || rows}</bdi>
                <small>
                  {t(`roster.why.${each.why}`)}
                  {each.text && ` · ${rows}`}
                </small>
              </span>
              <Button
                off={back}
                icon={back ? "tick" : undefined}
                label={t("roster.put_back_name", { name: each.text || rows })}
                onPress={() => onPutBack(each)}
              >
                {t("roster.put_back")}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** "1–3, 7" */
function spans(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs[runs.length - 1];
    if (run?.[run.length - 1] === number - 1) run[1] = number;
    else runs.push([number]);
  }
  return runs.map((run) => run.join("–")).join(t("list.comma"));
}
