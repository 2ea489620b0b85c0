import { useState } from "preact/hooks";
import { language, seconds, t } from "../../../locales/words";
import { useSession } from "../../../net/session";
import {
  CLUE_AGES,
  everyCountSource,
  everyFinish,
  everyOperation,
  everyTalk,
  everyTopic,
  HIGHEST_TILE,
  MOST_TEAMS,
  type WhotzSettings,
} from "../../../protocol";
import { range } from "../../../range";
import { Button } from "../../../ui/controls/Button";
import { Choice, Select, Switch } from "../../../ui/controls/fields";
import { later } from "../../../ui/loading/later";
import { Sheet } from "../../../ui/pieces/Sheet";
import type { SetupProps } from "../../game";
import { useFamilyFacts } from "./family";
import { TILE_LIMITS } from "./OwnFields";
import { Together } from "./Together";

/** What the lobby shows the host of Whotz. */
export function TeamsField({ setup: { whotz: settings }, onChange }: SetupProps) {
  const { view } = useSession();
  const players = view.players.filter((each) => !each.left);
  const bots = players.some((each) => each.bot);
  useFamilyFacts();
  return (
    <>
      {players.length < 2 && !bots && <Together />}
      <Select
        label={t("setting.teams")}
        value={settings.teams}
        options={range(1, MOST_TEAMS)}
        name={(teams) => (teams === 1 ? t("teams.together") : String(teams))}
        onChange={(teams) => onChange({ whotz: { ...settings, teams } })}
      />
      {(bots || language() !== "en") && <small>{t("whotz.bots_in_english")}</small>}
    </>
  );
}

const Facts = later(
  async () => (await import("./Facts")).Facts,
  ({ failed }) => <p role="status">{t(failed ? "load.failed" : "load.waiting")}</p>,
);

function FactsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="home" onPress={() => setOpen(true)}>
        {t("facts.title")}
      </Button>
      {open && (
        <Sheet title={t("facts.title")} onClose={() => setOpen(false)}>
          <Facts />
        </Sheet>
      )}
    </>
  );
}

export function Settings({ setup: { whotz: settings }, onChange }: SetupProps) {
  function field<K extends Exclude<keyof WhotzSettings, "handfuls">>(key: K) {
    return {
      label: t(`setting.${key}`),
      value: settings[key],
      onChange: (value: WhotzSettings[K]) => onChange({ whotz: { ...settings, [key]: value } }),
    };
  }

  const together = settings.teams === 1;
  return (
    <>
      <Choice {...field("talk")} options={everyTalk} name={(talk) => t(`talk.${talk}`)} />
      <Select
        {...field("topic")}
        options={[null, ...everyTopic]}
        name={(topic) => t(`topic.${topic ?? "none"}`)}
      />
      {settings.topic === null && (
        <>
          <Choice
            {...field("operation")}
            options={everyOperation}
            name={(each) => t(`operation.${each}`)}
          />
          <Select
            {...field("most_tiles")}
            options={TILE_LIMITS}
            name={(most) => (most ? String(most) : t("amount.usual_tiles"))}
          />
          <Choice
            {...field("source")}
            options={everyCountSource}
            name={(each) => t(`source.${each}`)}
          />
          <Select {...field("lowest_tile")} options={range(0, HIGHEST_TILE - 1)} name={String} />
          <Select {...field("highest_tile")} options={range(1, HIGHEST_TILE)} name={String} />
        </>
      )}
      {!together && (
        <Choice {...field("finish")} options={everyFinish} name={(each) => t(`finish.${each}`)} />
      )}
      {settings.finish === "target" && !together ? (
        <Select {...field("target")} options={[5, 10, 15, 20, 30, 40, 50, 75, 100]} name={String} />
      ) : (
        <Select {...field("turns")} options={range(1, 20)} name={String} />
      )}
      <Select {...field("timer_s")} options={[15, 20, 30, 45, 60, 90, 120]} name={seconds} />
      <Select
        {...field("untimed_cards")}
        options={[null, ...range(1, 10)]}
        name={(count) => (count ? t("amount.cards", { count }) : t("untimed.off"))}
      />
      <Switch {...field("referee")} />
      <Switch {...field("ideas")} />
      <Select {...field("age")} options={CLUE_AGES} name={(age) => t("whotz.from_age", { age })} />
      <small>{t("whotz.all_in_english")}</small>
      <FactsButton />
    </>
  );
}
