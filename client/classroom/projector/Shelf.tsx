import "./Shelf.css";
import { gameOfTopic } from "../../games/catalogue";
import type { LessonView } from "../../protocol";
import { trophiesOf } from "../trophies";

const ROWS = [3, 4, 5, 6];
const COLUMNS_PER_ROW = 3.4;

const placesIn = (rows: number) => rows * Math.round(rows * COLUMNS_PER_ROW);

/** What the class has made so far, whoever made it. A full shelf gives way to a larger one. */
export function Shelf({ lesson }: { lesson: LessonView }) {
  const trophies = lesson.together ? trophiesOf(lesson.together) : [];
  const rows = ROWS.find((each) => placesIn(each) >= trophies.length) ?? Math.max(...ROWS);
  return (
    <div class="projector-shelf" aria-hidden="true">
      <b>{gameOfTopic(lesson.activity.topic).lesson.emblem}</b>
      <div style={{ "--rows": rows, "--columns": placesIn(rows) / rows }}>
        {trophies.slice(0, placesIn(rows)).map(({ key, picture }) => (
          <span key={key}>{picture}</span>
        ))}
      </div>
    </div>
  );
}
