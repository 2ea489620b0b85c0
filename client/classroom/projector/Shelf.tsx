import "./Shelf.css";
import { Art } from "../../art/Art";
import { Cauldron } from "../../art/Cauldron";
import { Bottle } from "../../art/potions";
import { BagShapes, Bug } from "../../games/whotz/art/garden";
import type { LessonView, Potion } from "../../protocol";
import { range } from "../../range";
import { isWhotz } from "../wording";

const ROWS = [3, 4, 5, 6];
const COLUMNS_PER_ROW = 3.4;

const placesIn = (rows: number) => rows * Math.round(rows * COLUMNS_PER_ROW);

/** What the class has made so far, whoever made it. A full shelf gives way to a larger one. */
export function Shelf({ lesson }: { lesson: LessonView }) {
  const { bottles = [], sets_guessed = 0 } = lesson.together ?? {};
  const rows =
    ROWS.find((each) => placesIn(each) >= bottles.length + sets_guessed) ?? Math.max(...ROWS);
  const bugs = Math.min(sets_guessed, placesIn(rows) - bottles.length);
  return (
    <div class="projector-shelf" aria-hidden="true">
      <b>
        {isWhotz(lesson.activity.topic) ? (
          <Art width={100} height={100}>
            <BagShapes />
          </Art>
        ) : (
          <Cauldron />
        )}
      </b>
      <div style={{ "--rows": rows, "--columns": placesIn(rows) / rows }}>
        {bottles.map((potion, index) => (
          <span key={index}>
            <Bottle potion={potion as Potion} />
          </span>
        ))}
        {range(1, bugs).map((bug) => (
          <span key={`bug ${bug}`}>
            <Bug shell={bug} />
          </span>
        ))}
      </div>
    </div>
  );
}
