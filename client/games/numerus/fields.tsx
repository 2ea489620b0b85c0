import { Cauldron } from "../../art/brewing/Cauldron";
import { Figure } from "../../art/creatures/Figure";
import { Icon } from "../../art/Icon";
import { Dial } from "../../art/timePictures";
import { seconds, t } from "../../locales/words";
import { useSession } from "../../net/session";
import {
  everyDealer,
  everyLevel,
  everyPace,
  type NumerusPlayer,
  type NumerusSettings,
} from "../../protocol";
import { Choice, Switch } from "../../ui/controls/fields";
import { Drawer } from "../../ui/pieces/Drawer";
import type { OwnProps, SetupProps } from "../game";
import { HintPicture, LevelPicture, PilePicture } from "./art/choices";
import { DeckFields } from "./decks/Decks";

const LINGERS_S = [1.5, 2.5, 4, 6, 10];
const SHOWS_S = [5, 8, 12, 16, 24, 40, null];

export function Settings({ setup: { numerus: settings }, onChange }: SetupProps) {
  const change = (changes: Partial<NumerusSettings>) =>
    onChange({ numerus: { ...settings, ...changes } });
  const fast = useSession().view.setup.game === "numerus-fast";
  return (
    <>
      <DeckFields />
      {fast && (
        <Drawer
          title={t("setting.dealing")}
          picture={<PilePicture pace="quick" />}
          summary={`${t(`dealer.${settings.dealer}`)} · ${t(`pace.${settings.pace}`)}`}
        >
          <Choice
            label={t("setting.dealer")}
            value={settings.dealer}
            options={everyDealer}
            name={(dealer) => t(`dealer.${dealer}`)}
            picture={(dealer) =>
              dealer === "leader" ? <Figure creature="fox" mood="waving" /> : <Cauldron />
            }
            onChange={(dealer) => change({ dealer })}
          />
          {settings.dealer === "leader" && <LeaderField />}
          <Choice
            label={t("setting.pace")}
            value={settings.pace}
            options={everyPace}
            name={(pace) => t(`pace.${pace}`)}
            picture={(pace) => <PilePicture pace={pace} />}
            onChange={(pace) => change({ pace })}
          />
        </Drawer>
      )}
      <Drawer
        title={t("setting.linger_s")}
        picture={<Icon name="eye" />}
        summary={seconds(settings.linger_s)}
      >
        <Choice
          label={t("setting.linger_s")}
          value={settings.linger_s}
          options={LINGERS_S}
          name={seconds}
          picture={(linger) => <Dial share={linger / 12} />}
          onChange={(linger_s) => change({ linger_s })}
        />
      </Drawer>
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
    <Choice
      label={t("setting.leads")}
      value={leader.id}
      options={players.map((player) => player.id)}
      name={(id) => byId(id)?.name ?? ""}
      picture={(id) => <Figure creature={(byId(id) ?? leader).creature} />}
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
        picture={(level) => <LevelPicture level={level} />}
        onChange={(level) => change({ level })}
      />
      <p>{t(`level.${own.level}.about`)}</p>
      <Switch
        label={t("setting.hints")}
        value={own.hints}
        picture={<HintPicture />}
        onChange={(hints) => change({ hints })}
      />
      {fast && (
        <Drawer
          title={t("setting.show_s")}
          picture={<Dial share={0.2} />}
          summary={seconds(own.show_s)}
        >
          <Choice
            label={t("setting.show_s")}
            value={own.show_s}
            options={SHOWS_S}
            name={seconds}
            picture={(show) => <Dial share={show && show / 60} />}
            onChange={(show_s) => change({ show_s })}
          />
        </Drawer>
      )}
    </>
  );
}
