import { WHOTZ_LESSON_TOPICS } from "../../protocol";
import { range } from "../../range";
import type { Lesson } from "../game";
import { Bag, Bug } from "./art/garden";
import { ChildSettings } from "./lobby/fields";

const MOST_BUGS = 200;

export const lesson: Lesson = {
  topics: WHOTZ_LESSON_TOPICS,
  modeOf: () => "whotz",
  useTopicChoice: () => ({
    activity: (topic) => ({ topic, fast: false, own_deck: null, tables: [] }),
  }),
  ChildSettings,
  adjustments: ({ whotz }) => ({
    helps: whotz.shows_total || whotz.pictures,
    time: whotz.time !== "usual",
    sums: Boolean(whotz.operation || whotz.most_tiles),
  }),
  emblem: <Bag />,
  trophies: ({ sets_guessed }) =>
    range(1, Math.min(sets_guessed, MOST_BUGS)).map((bug) => <Bug shell={bug} />),
};
