import "./Topics.css";
import { useState } from "preact/hooks";
import { type AnyGame, everyGame } from "../../../games/catalogue";
import { GamePicture } from "../../../games/GamePicture";
import type { LessonChoice } from "../../../games/game";
import { listed, t } from "../../../locales/words";
import { type Activity, everyLessonTopic, type LessonTopic, TOPIC_SUITS } from "../../../protocol";
import { range } from "../../../range";
import { Button } from "../../../ui/controls/Button";
import { Select } from "../../../ui/controls/fields";
import { TablePicker } from "../../../ui/controls/TablePicker";
import { Sheet } from "../../../ui/pieces/Sheet";

const SUITS = Object.values(TOPIC_SUITS);
const AGES = range(
  Math.min(...SUITS.map((each) => each.youngest)),
  Math.max(...SUITS.map((each) => each.oldest)),
);

/** The home page's games have long lists of topics, which would bury any other game. */
const GAMES = [...everyGame].sort((one, other) => Number(!!one.door) - Number(!!other.door));

interface Props {
  current?: Activity;
  onChoose: (choice: LessonChoice) => void;
}

export function Topics(props: Props) {
  const [age, setAge] = useState<number | null>(null);
  const offered = everyLessonTopic.filter((topic) => {
    const { youngest, oldest } = TOPIC_SUITS[topic];
    return age === null || (youngest <= age && age <= oldest);
  });
  return (
    <div class="topics">
      <Select
        label={t("teach.age")}
        value={age}
        options={[null, ...AGES]}
        name={(count) => (count === null ? t("teach.any_age") : t("teach.years_old", { count }))}
        onChange={setAge}
      />
      {GAMES.map((game) => (
        <GameTopics key={game.name} game={game} offered={offered} {...props} />
      ))}
      <p class="aside">{t("teach.practises.about")}</p>
    </div>
  );
}

function GameTopics({
  game: { name, lesson },
  offered,
  current,
  onChoose,
}: Props & { game: AnyGame; offered: LessonTopic[] }) {
  const { activity, beside, under } = lesson.useTopicChoice(current, onChoose);
  const [ticking, setTicking] = useState<LessonTopic>();
  const choose = (topic: LessonTopic, tables: readonly number[] = []) =>
    onChoose({ activity: { ...activity(topic), tables }, deck: null });
  const topics = offered.filter((topic) => lesson.topics.includes(topic));
  if (!topics[0]) return null;
  return (
    <section aria-label={t(`home.${name}`)} data-game={name}>
      <header>
        <span>
          <GamePicture game={lesson.modeOf(activity(topics[0]))} />
        </span>
        <div>
          <h3>{t(`home.${name}`)}</h3>
          <p>{t(`teach.game.${name}`)}</p>
        </div>
        {beside}
      </header>
      <ul>
        {topics.map((topic) => (
          <li key={topic}>
            <TopicCard
              topic={topic}
              onPress={() => (topic.endsWith("times-tables") ? setTicking(topic) : choose(topic))}
            />
          </li>
        ))}
      </ul>
      {under}
      {ticking && (
        <TableSheet
          before={current?.tables}
          onChoose={(tables) => choose(ticking, tables)}
          onClose={() => setTicking(undefined)}
        />
      )}
    </section>
  );
}

function TableSheet(props: {
  before?: readonly number[];
  onChoose: (tables: readonly number[]) => void;
  onClose: () => void;
}) {
  const [tables, setTables] = useState(props.before ?? []);

  function choose() {
    props.onClose();
    props.onChoose(tables);
  }

  return (
    <Sheet title={t("teach.tick")} onClose={props.onClose}>
      <TablePicker label={t("teach.tick")} value={tables} onChange={setTables} />
      <Button tone="green" off={tables.length === 0} onPress={choose}>
        {t("teach.tick.use")}
      </Button>
    </Sheet>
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
