import { Cauldron } from "../../art/Cauldron";
import { later } from "../../ui/loading/later";
import type { Lesson } from "../game";

export const lesson: Lesson = {
  topics: [],
  modeOf: () => "shop",
  useTopicChoice: () => ({
    activity: (topic) => ({ topic, fast: false, own_deck: null, tables: [] }),
  }),
  ChildSettings: later(
    async () => (await import("./fields")).PlayerSettings,
    () => null,
  ),
  adjustments: ({ shop }) => ({
    time: shop.time !== "usual" || shop.waits,
    sums: shop.ticked.length > 0,
  }),
  emblem: <Cauldron />,
  trophies: () => [],
};
