import { useState } from "preact/hooks";
import { Cauldron } from "../../art/brewing/Cauldron";
import { Bottle } from "../../art/brewing/potions";
import { t } from "../../locales/words";
import { type Deck, everyShippedDeck, type Potion, USUAL_SHOW_S } from "../../protocol";
import { activityOn } from "../../ui/activity";
import { Choice } from "../../ui/controls/fields";
import type { Lesson } from "../game";
import { ChildSettings, OwnDecks } from "./lateFields";

export const lesson: Lesson = {
  topics: everyShippedDeck,
  modeOf: ({ fast }) => (fast ? "numerus-fast" : "numerus-practice"),
  useTopicChoice(current, onChoose) {
    const [fast, setFast] = useState(current?.fast ?? false);
    const chooseOwn = (deck: Deck) =>
      onChoose({ activity: activityOn("standard", { fast, own_deck: deck.name }), deck });
    return {
      activity: (topic) => activityOn(topic, { fast }),
      beside: (
        <Choice
          label={t("teach.pace")}
          value={fast ? "fast" : "practice"}
          options={["practice", "fast"] as const}
          name={(pace) => t(`teach.pace.${pace}`)}
          onChange={(pace) => setFast(pace === "fast")}
        />
      ),
      under: <OwnDecks onChoose={chooseOwn} />,
    };
  },
  ChildSettings,
  adjustments: ({ numerus: { level, hints, show_s } }) => ({
    level: level === "standard" ? undefined : t(`level.${level}`),
    helps: hints,
    time: show_s !== USUAL_SHOW_S,
  }),
  emblem: <Cauldron />,
  trophies: ({ bottles }) => bottles.map((potion) => <Bottle potion={potion as Potion} />),
};
