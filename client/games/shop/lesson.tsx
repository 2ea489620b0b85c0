import { Cauldron } from "../../art/brewing/Cauldron";
import { activityOn } from "../../ui/activity";
import { later } from "../../ui/loading/later";
import type { Lesson } from "../game";

const nothing = () => null;
const fields = () => import("./fields");
const ClassTicks = later(async () => (await fields()).ClassTicks, nothing);

export const lesson: Lesson = {
  topics: ["shop-own-level", "shop-tables-check"],
  modeOf: () => "shop",
  useTopicChoice: (current, onChoose) => ({
    activity: activityOn,
    under: (
      <ClassTicks
        before={current?.ticked}
        onChoose={(ticked) =>
          onChoose({ activity: activityOn("shop-own-level", { ticked }), deck: null })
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
