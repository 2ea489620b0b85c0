import { useState } from "preact/hooks";
import { t } from "../../locales/words";
import { WHOTZ_LESSON_TOPICS } from "../../protocol";
import { range } from "../../range";
import { activityOn } from "../../ui/activity";
import { Choice } from "../../ui/controls/fields";
import type { Lesson } from "../game";
import { Bag } from "./art/Bag";
import { Bug } from "./art/Bug";
import { ChildSettings } from "./lobby/fields";

const MOST_BUGS = 200;

export const lesson: Lesson = {
  topics: WHOTZ_LESSON_TOPICS,
  modeOf: () => "whotz",
  useTopicChoice(current) {
    const [pictures, setPictures] = useState(current?.pictures ?? false);
    return {
      activity: (topic) => activityOn(topic, { pictures }),
      beside: (
        <Choice
          label={t("setting.talk")}
          value={pictures}
          options={[false, true]}
          name={(each) => t(each ? "talk.pictures" : "talk.aloud")}
          onChange={setPictures}
        />
      ),
    };
  },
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
