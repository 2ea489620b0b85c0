import "./Topics.css";
import { useState } from "preact/hooks";
import { GamePicture } from "../../../art/GamePicture";
import { OwnDecks } from "../../../games/numerus/decks/OwnDecks";
import { listed, t } from "../../../locales/words";
import {
  type Activity,
  type Deck,
  everyLessonTopic,
  type LessonTopic,
  TOPIC_SUITS,
} from "../../../protocol";
import { range } from "../../../range";
import { Button } from "../../../ui/controls/Button";
import { Choice, Select } from "../../../ui/controls/fields";
import { gameOf, isWhotz } from "../../wording";

const SUITS = Object.values(TOPIC_SUITS);
const AGES = range(
  Math.min(...SUITS.map((each) => each.youngest)),
  Math.max(...SUITS.map((each) => each.oldest)),
);

interface Props {
  current?: Activity;
  onChoose: (choice: { activity: Activity; deck: Deck | null }) => void;
}

export function Topics({ current, onChoose }: Props) {
  const [age, setAge] = useState<number | null>(null);
  const [fast, setFast] = useState(current?.fast ?? false);
  const offered = everyLessonTopic.filter((topic) => {
    const { youngest, oldest } = TOPIC_SUITS[topic];
    return age === null || (youngest <= age && age <= oldest);
  });
  const chooseOwn = (deck: Deck) =>
    onChoose({ activity: { topic: "standard", fast, own_deck: deck.name }, deck });
  return (
    <div class="topics">
      <Select
        label={t("teach.age")}
        value={age}
        options={[null, ...AGES]}
        name={(count) => (count === null ? t("teach.any_age") : t("teach.years_old", { count }))}
        onChange={setAge}
      />
      {[false, true].map((whotz) => {
        const topics = offered.filter((topic) => isWhotz(topic) === whotz);
        const activity = (topic: LessonTopic) => ({ topic, fast: fast && !whotz, own_deck: null });
        const name = whotz ? "whotz" : "numerus";
        return (
          topics[0] && (
            <section key={name} aria-label={t(`home.${name}`)} data-game={name}>
              <header>
                <span>
                  <GamePicture game={gameOf(activity(topics[0]))} />
                </span>
                <div>
                  <h3>{t(`home.${name}`)}</h3>
                  <p>{t(`teach.game.${name}`)}</p>
                </div>
                {!whotz && (
                  <Choice
                    label={t("teach.pace")}
                    value={fast ? "fast" : "practice"}
                    options={["practice", "fast"] as const}
                    name={(pace) => t(`teach.pace.${pace}`)}
                    onChange={(pace) => setFast(pace === "fast")}
                  />
                )}
              </header>
              <ul>
                {topics.map((topic) => (
                  <li key={topic}>
                    <TopicCard
                      topic={topic}
                      onPress={() => onChoose({ activity: activity(topic), deck: null })}
                    />
                  </li>
                ))}
              </ul>
              {!whotz && <OwnDecks onChoose={chooseOwn} />}
            </section>
          )
        );
      })}
      <p class="aside">{t("teach.practises.about")}</p>
    </div>
  );
}

function TopicCard({ topic, onPress }: { topic: LessonTopic; onPress: () => void }) {
  const { youngest, oldest, years, standards } = TOPIC_SUITS[topic];
  const groups = years.map((year) => (year ? t("teach.year", { year }) : t("teach.reception")));
  return (
    <Button class="topic" onPress={onPress}>
      <strong>{t(`lesson.topic.${topic}`)}</strong>
      <span>{t(`lesson.practises.${topic}`)}</span>
      <small>{t("teach.suits", { youngest, oldest, years: listed(groups) })}</small>
      {standards.length > 0 && <small>{t("teach.standards", { list: listed(standards) })}</small>}
    </Button>
  );
}
