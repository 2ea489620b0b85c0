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
import { DeckFields } from "./decks/Decks";

export function NumerusFields(props: {
  settings: NumerusSettings;
  onChange: (settings: NumerusSettings) => void;
}) {
  const { settings, onChange } = props;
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
            onChange={(dealer) => onChange({ ...settings, dealer })}
          />
          {settings.dealer === "leader" && <LeaderField />}
          <Choice
            label={t("setting.pace")}
            value={settings.pace}
            options={everyPace}
            name={(pace) => t(`pace.${pace}`)}
            onChange={(pace) => onChange({ ...settings, pace })}
          />
        </>
      )}
      <Select
        label={t("setting.linger_s")}
        value={settings.linger_s}
        options={[1.5, 2.5, 4, 6, 10]}
        name={seconds}
        onChange={(linger_s) => onChange({ ...settings, linger_s })}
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

export function NumerusOwnFields(props: {
  own: NumerusPlayer;
  /** Whether they may play the fast game, which has a time to show the cards. */
  fast: boolean;
  onChange: (own: NumerusPlayer) => void;
}) {
  const { own, fast, onChange } = props;
  return (
    <>
      <Choice
        label={t("setting.level")}
        value={own.level}
        options={everyLevel}
        name={(level) => t(`level.${level}`)}
        onChange={(level) => onChange({ ...own, level })}
      />
      <p>{t(`level.${own.level}.about`)}</p>
      <Switch
        label={t("setting.hints")}
        value={own.hints}
        onChange={(hints) => onChange({ ...own, hints })}
      />
      {fast && (
        <Select
          label={t("setting.show_s")}
          value={own.show_s}
          options={[5, 8, 12, 16, 24, 40, null]}
          name={seconds}
          onChange={(show_s) => onChange({ ...own, show_s })}
        />
      )}
    </>
  );
}
