import { Cauldron } from "../../art/brewing/Cauldron";
import { activityOn } from "../../ui/activity";
import type { Lesson } from "../game";
import { ClassTicks, PlayerSettings } from "./lateFields";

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
  ChildSettings: PlayerSettings,
  adjustments: ({ shop }) => ({
    time: shop.time !== "usual" || shop.waits,
    sums: shop.ticked.length > 0,
  }),
  emblem: <Cauldron />,
  trophies: () => [],
};
