import { Art } from "../../art/Art";
import { WHOTZ_LESSON_TOPICS } from "../../protocol";
import { range } from "../../range";
import type { Lesson } from "../game";
import { BagShapes, Bug } from "./art/garden";
import { ChildSettings } from "./lobby/OwnFields";

const MOST_BUGS = 200;

export const lesson: Lesson = {
  topics: WHOTZ_LESSON_TOPICS,
  modeOf: () => "whotz",
  useTopicChoice: () => ({
    activity: (topic) => ({ topic, fast: false, own_deck: null, tables: [] }),
  }),
  ChildSettings,
  adjustments: ({ whotz }) => ({
    helps: whotz.shows_total,
    time: whotz.time !== "usual",
    sums: Boolean(whotz.operation || whotz.most_tiles),
  }),
  emblem: (
    <Art width={100} height={100}>
      <BagShapes />
    </Art>
  ),
  trophies: ({ sets_guessed }) =>
    range(1, Math.min(sets_guessed, MOST_BUGS)).map((bug) => <Bug shell={bug} />),
};
