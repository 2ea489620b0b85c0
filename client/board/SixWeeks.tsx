import "./SixWeeks.css";
import { useState } from "preact/hooks";
import { t } from "../locales/words";
import type { Year } from "../protocol";
import { Button } from "../ui/controls/Button";
import { Choice } from "../ui/controls/fields";
import { Sheet } from "../ui/pieces/Sheet";
import { dayName, subjectOf, yearName } from "./course";

interface Props {
  years: Year[];
  year: number;
  nextIn: (year: number) => number;
  onChoose: (year: number, starter: number) => void;
  onClose: () => void;
}

/** Every starter of a year group, with what it practises. */
export function SixWeeks({ years, nextIn, onChoose, onClose, ...props }: Props) {
  const [year, setYear] = useState(props.year);
  return (
    <div class="six-weeks-sheet">
      <Sheet title={t("board.six_weeks")} onClose={onClose}>
        <Choice
          label={t("board.year_group")}
          value={year}
          options={[...years.keys()]}
          name={yearName}
          onChange={setYear}
        />
        <p>{t("board.six_weeks.about")}</p>
        <ol class="six-weeks">
          {years[year]?.starters.map((starter, place) => (
            <li key={place} aria-current={place === nextIn(year) ? "step" : undefined}>
              <Button
                tone={place === nextIn(year) ? "gold" : "plain"}
                onPress={() => onChoose(year, place)}
              >
                <small>{dayName(starter)}</small>
                {subjectOf(starter)}
              </Button>
            </li>
          ))}
        </ol>
      </Sheet>
    </div>
  );
}
