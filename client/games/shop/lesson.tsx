import { Cauldron } from "../../art/Cauldron";
import type { Activity, LessonTopic } from "../../protocol";
import { later } from "../../ui/loading/later";
import type { Lesson } from "../game";

const nothing = () => null;
const fields = () => import("./fields");
const ClassTicks = later(async () => (await fields()).ClassTicks, nothing);
const activity = (topic: LessonTopic): Activity => ({
  topic,
  fast: false,
  own_deck: null,
  tables: [],
});

export const lesson: Lesson = {
  topics: ["shop-own-level", "shop-tables-check"],
  modeOf: () => "shop",
  useTopicChoice: (current, onChoose) => ({
    activity,
    under: (
      <ClassTicks
        before={current?.ticked}
        onChoose={(ticked) =>
          onChoose({ activity: { ...activity("shop-own-level"), ticked }, deck: null })
        }
      />
    ),
  }),
  ChildSettings: later(async () => (await fields()).PlayerSettings, nothing),
  adjustments: ({ shop }) => ({
    time: shop.time !== "usual" || shop.waits,
    sums: shop.ticked.length > 0,
  }),
  emblem: <Cauldron />,
  trophies: () => [],
};
