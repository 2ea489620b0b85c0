import { gameOf } from "../games/catalogue";
import { listed, t } from "../locales/words";
import { useSession } from "../net/session";
import type { PlayerSetup, PlayerView } from "../protocol";
import { SureButton } from "../ui/controls/Button";
import { Select, Switch } from "../ui/controls/fields";
import { Sheet } from "../ui/pieces/Sheet";

export function PlayerSheet({ player, onClose }: { player: PlayerView; onClose: () => void }) {
  const { view, send } = useSession();
  const about = !view.host && player.own && gameOf(view.setup.game).lobby.aboutPlayer(player.own);
  return (
    <Sheet title={player.name} onClose={onClose}>
      {view.host && player.own && <OwnFields id={player.id} saved={player.own} />}
      {view.host && !player.bot && <DeviceField player={player} />}
      {about && <p>{about}</p>}
      <SureButton
        label={t("player.remove")}
        sure={t("player.remove_sure", { name: player.name })}
        onPress={() => send({ type: "Remove", player: player.id })}
      />
    </Sheet>
  );
}

function OwnFields({ id, saved }: { id: number; saved: PlayerSetup }) {
  const { view, pending, send } = useSession();
  const { PlayerSettings } = gameOf(view.setup.game).lobby;
  const own = pending.reduce(
    (newest, each) => (each.type === "AdjustPlayer" && each.player === id ? each.own : newest),
    saved,
  );
  const change = (changes: Partial<PlayerSetup>) =>
    send({ type: "AdjustPlayer", player: id, own: { ...own, ...changes } });
  return (
    <>
      <PlayerSettings own={own} onChange={change} />
      {!view.match && (
        <Switch
          label={t("setting.sits_out")}
          value={own.sits_out}
          onChange={(sits_out) => change({ sits_out })}
        />
      )}
    </>
  );
}

function DeviceField({ player }: { player: PlayerView }) {
  const { view, send } = useSession();

  function name(device: number | null): string {
    if (device === view.device) return t("player.this_screen");
    const names = view.players.filter((each) => each.device === device).map((each) => each.name);
    const values = { number: device ?? 0, names: listed(names) };
    return t(names.length ? "player.screen_with" : "player.screen", values);
  }

  if (view.online_devices.every((device) => device === player.device)) return null;
  return (
    <Select
      label={t("player.device")}
      value={player.device}
      options={view.online_devices}
      name={name}
      onChange={(device) => device && send({ type: "MoveSeat", player: player.id, device })}
    />
  );
}
