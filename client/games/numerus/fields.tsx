import { seconds, t } from "../../locales/words";
import { useSession } from "../../net/session";
import {
  everyDealer,
  everyLevel,
  everyPace,
  type NumerusPlayer,
  type NumerusSettings,
} from "../../protocol";
import { Choice, Select, Switch } from "../../ui/controls/fields";
import type { OwnProps, SetupProps } from "../game";
import { DeckFields } from "./decks/Decks";

export function FairPlay({ setup: { numerus }, onChange }: SetupProps) {
  return (
    <Switch
      label={t("setting.fair")}
      value={numerus.fair}
      onChange={(fair) => onChange({ numerus: { ...numerus, fair } })}
    />
  );
}

export function Settings({ setup: { numerus: settings }, onChange }: SetupProps) {
  const change = (changes: Partial<NumerusSettings>) =>
    onChange({ numerus: { ...settings, ...changes } });
  const fast = useSession().view.setup.game === "numerus-fast";
  return (
    <>
      <DeckFields />
      {fast && (
        <>
          <Choice
            label={t("setting.dealer")}
            value={settings.dealer}
            options={everyDealer}
            name={(dealer) => t(`dealer.${dealer}`)}
            onChange={(dealer) => change({ dealer })}
          />
          {settings.dealer === "leader" && <LeaderField />}
          <Choice
            label={t("setting.pace")}
            value={settings.pace}
            options={everyPace}
            name={(pace) => t(`pace.${pace}`)}
            onChange={(pace) => change({ pace })}
          />
        </>
      )}
      <Select
        label={t("setting.linger_s")}
        value={settings.linger_s}
        options={[1.5, 2.5, 4, 6, 10]}
        name={seconds}
        onChange={(linger_s) => change({ linger_s })}
      />
    </>
  );
}

function LeaderField() {
  const { view, send } = useSession();
  const players = view.players.filter((player) => !player.sits_out);
  const leader = players.find((player) => player.own?.numerus.leads) ?? players[0];
  const byId = (id: number) => players.find((player) => player.id === id);

  function choose(player: number) {
    const own = byId(player)?.own;
    if (own)
      send({
        type: "AdjustPlayer",
        player,
        own: { ...own, numerus: { ...own.numerus, leads: true } },
      });
  }

  if (!leader) return null;
  return (
    <Select
      label={t("setting.leads")}
      value={leader.id}
      options={players.map((player) => player.id)}
      name={(id) => byId(id)?.name ?? ""}
      onChange={choose}
    />
  );
}

export function PlayerSettings(props: OwnProps) {
  return <OwnFields {...props} fast={useSession().view.setup.game === "numerus-fast"} />;
}

/** A child of a class may play either mode. */
export function ChildSettings(props: OwnProps) {
  return <OwnFields {...props} fast />;
}

/** Only the fast game has a time to show the cards. */
function OwnFields({ own: { numerus: own }, fast, onChange }: OwnProps & { fast: boolean }) {
  const change = (changes: Partial<NumerusPlayer>) => onChange({ numerus: { ...own, ...changes } });
  return (
    <>
      <Choice
        label={t("setting.level")}
        value={own.level}
        options={everyLevel}
        name={(level) => t(`level.${level}`)}
        onChange={(level) => change({ level })}
      />
      <p>{t(`level.${own.level}.about`)}</p>
      <Switch
        label={t("setting.hints")}
        value={own.hints}
        onChange={(hints) => change({ hints })}
      />
      {fast && (
        <Select
          label={t("setting.show_s")}
          value={own.show_s}
          options={[5, 8, 12, 16, 24, 40, null]}
          name={seconds}
          onChange={(show_s) => change({ show_s })}
        />
      )}
    </>
  );
}
