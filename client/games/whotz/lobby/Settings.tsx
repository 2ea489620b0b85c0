// The host's settings, a few pictures to a sheet.
import "./words/add";
import { Icon } from "../../../art/Icon";
import { Dial } from "../../../art/timePictures";
import { listed, seconds, t } from "../../../locales/words";
import {
  CLUE_AGES,
  everyCountSource,
  everyFinish,
  everyOperation,
  everyTalk,
  everyTopic,
  HIGHEST_TILE,
  type WhotzSettings,
} from "../../../protocol";
import { Cake } from "../../../ui/controls/AgePicker";
import { Choice, Switch } from "../../../ui/controls/fields";
import { TablePicker } from "../../../ui/controls/TablePicker";
import { Drawer } from "../../../ui/pieces/Drawer";
import type { SetupProps } from "../../game";
import { Bag } from "../art/Bag";
import { Bug } from "../art/Bug";
import { CountCard, Die } from "../art/counts";
import { Jar } from "../art/Jar";
import { SandGlass } from "../art/SandGlass";
import { SIGNS } from "../signs";
import { Facts } from "./Facts";
import { Swarm, TALK_PICTURES, TILE_LIMITS, TopicPicture } from "./settingPictures";
import { TileLimit } from "./TileLimit";

type Name = Exclude<keyof WhotzSettings, "handfuls">;

/** The usual choices, with the present one among them. */
function around<T extends number | null>(value: T, usual: readonly T[]): T[] {
  return [...new Set([...usual, value])].sort((one, other) => (one ?? 0) - (other ?? 0));
}

function formOf({ setup: { whotz: settings }, onChange }: SetupProps) {
  const change = (changes: Partial<WhotzSettings>) =>
    onChange({ whotz: { ...settings, ...changes } });
  const field = <K extends Name>(name: K) => ({
    label: t(`setting.${name}`),
    value: settings[name],
    onChange: (value: WhotzSettings[K]) => change({ [name]: value }),
  });
  return { settings, change, field };
}

export function Settings(props: SetupProps) {
  const { field } = formOf(props);
  return (
    <>
      <Choice
        {...field("talk")}
        options={everyTalk}
        name={(talk) => t(`talk.${talk}`)}
        picture={(talk) => TALK_PICTURES[talk]}
      />
      <Sums {...props} />
      <Length {...props} />
      <Clues {...props} />
      <Drawer title={t("facts.title")} picture={<Icon name="home" />}>
        <Facts />
      </Drawer>
    </>
  );
}

function Sums(props: SetupProps) {
  const { settings, change, field } = formOf(props);
  const { topic, tables } = settings;
  const ticked = tables.length > 0 && listed(tables.map((table) => `×${table}`));
  const summary = ticked || t(topic ? `topic.${topic}` : `operation.${settings.operation}`);
  const chosen = { topic: null, tables: [], handfuls: [] };
  return (
    <Drawer title={t("whotz.drawer.sums")} picture={<Bag />} summary={summary}>
      <Drawer
        title={t("whotz.drawer.topics")}
        picture={<TopicPicture topic={topic ?? "doubles"} />}
        summary={topic && !ticked ? summary : undefined}
      >
        <Choice
          {...field("topic")}
          options={[null, ...everyTopic]}
          name={(each) => t(`topic.${each ?? "none"}`)}
          picture={(each) => (each ? <TopicPicture topic={each} /> : <Bag />)}
          onChange={(each) => change({ ...chosen, topic: each })}
        />
      </Drawer>
      <TablePicker {...field("tables")} onChange={(each) => change({ ...chosen, tables: each })} />
      {!topic && !ticked && (
        <Drawer title={t("whotz.drawer.bag")} picture={<Swarm count={3} />}>
          <OwnBag {...props} onChange={({ whotz }) => change({ ...whotz, handfuls: [] })} />
        </Drawer>
      )}
      <Switch {...field("dots")} picture={<Bug value={5} dots />} />
    </Drawer>
  );
}

function OwnBag(props: SetupProps) {
  const { field } = formOf(props);
  return (
    <>
      <Choice
        {...field("operation")}
        options={everyOperation}
        name={(each) => t(`operation.${each}`)}
        picture={(each) => SIGNS[each]}
      />
      <Choice
        {...field("most_tiles")}
        options={TILE_LIMITS}
        name={(most) => (most ? String(most) : t("amount.usual_tiles"))}
        picture={(most) => (most ? <Swarm count={most} /> : <Bag />)}
      />
      <Choice
        {...field("source")}
        options={everyCountSource}
        name={(each) => t(`source.${each}`)}
        picture={(each) => (each === "die" ? <Die count={3} /> : <CountCard count={3} />)}
      />
      <TileLimit {...field("lowest_tile")} least={0} most={HIGHEST_TILE - 1} />
      <TileLimit {...field("highest_tile")} least={1} most={HIGHEST_TILE} />
    </>
  );
}

function Length(props: SetupProps) {
  const { settings, field } = formOf(props);
  const { target, turns, timer_s, untimed_cards } = settings;
  const together = settings.teams === 1;
  const toTarget = settings.finish === "target" && !together;
  const cards = (count: number | null) => (count ? t("amount.cards", { count }) : t("untimed.off"));
  return (
    <>
      <Drawer
        title={t("whotz.drawer.finish")}
        picture={<Icon name="flag" />}
        summary={toTarget ? t("whotz.target", { target }) : t("whotz.turns_each", { count: turns })}
      >
        {!together && (
          <Choice
            {...field("finish")}
            options={everyFinish}
            name={(each) => t(`finish.${each}`)}
            picture={(each) =>
              each === "turns" ? <Icon name="again" /> : <Jar team={0} bugs={9} />
            }
          />
        )}
        {toTarget ? (
          <Choice
            {...field("target")}
            options={around(target, [5, 10, 15, 20, 30, 50, 75, 100])}
            name={String}
            picture={(bugs) => <Jar team={0} bugs={bugs} />}
          />
        ) : (
          <Choice
            {...field("turns")}
            options={around(turns, [1, 2, 3, 4, 5, 6, 8, 10])}
            name={String}
            picture={(count) => <Dial share={count / 21} />}
          />
        )}
      </Drawer>
      <Drawer
        title={t("whotz.drawer.timer")}
        picture={<SandGlass left={0.6} />}
        summary={untimed_cards ? cards(untimed_cards) : seconds(2 * timer_s)}
      >
        {!untimed_cards && (
          <Choice
            {...field("timer_s")}
            options={around(timer_s, [15, 20, 30, 45, 60, 90, 120])}
            name={seconds}
            picture={(run) => <SandGlass left={Math.min(1, run / 120)} />}
          />
        )}
        <Choice
          {...field("untimed_cards")}
          options={around(untimed_cards, [null, 1, 2, 3, 4, 6, 8, 10])}
          name={cards}
          picture={(count) => (count ? <CountCard count={count} /> : <SandGlass left={0.6} />)}
        />
      </Drawer>
    </>
  );
}

function Clues(props: SetupProps) {
  const { settings, field } = formOf(props);
  const fromAge = (age: number) => t("whotz.from_age", { age });
  return (
    <Drawer
      title={t("whotz.drawer.clues")}
      picture={<Icon name="bulb" />}
      summary={fromAge(settings.age)}
    >
      <Choice
        {...field("age")}
        options={around<number>(settings.age, CLUE_AGES)}
        name={fromAge}
        picture={(age) => <Cake age={age} />}
      />
      <Switch {...field("ideas")} picture={<Icon name="bulb" />} />
      <Switch {...field("referee")} picture={<Icon name="eye" />} />
      <Switch {...field("picture_fouls")} picture={<Icon name="flag" />} />
      <Switch {...field("bot_pictures")} picture={<Icon name="robot" />} />
      <small>{t("whotz.all_in_english")}</small>
    </Drawer>
  );
}
