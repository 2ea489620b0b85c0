import "./Players.css";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { teamName } from "../games/whotz/teams";
import { t } from "../locales/words";
import { useSession } from "../net/session";
import type { PlayerView } from "../protocol";
import { Button } from "../ui/controls/Button";
import { Avatar } from "../ui/pieces/Avatar";
import { Sheet } from "../ui/pieces/Sheet";
import { SitIn } from "../ui/table/SitIn";
import { tintOf } from "../ui/tint";
import { BotPicker } from "./Bots";
import { JoinForm, rememberedPlayers } from "./Join";
import { PlayerSheet } from "./PlayerSheet";

export function Players() {
  const { view, send } = useSession();
  const [open, setOpen] = useState<number | "join" | "bot" | null>(null);
  const players = view.players.filter((player) => !player.left);
  const lineup = view.match?.lineup ?? players.filter((each) => !each.sits_out).map(({ id }) => id);
  const opened = players.find((player) => player.id === open);
  const inTeams = view.setup.game === "whotz";
  const close = () => setOpen(null);

  function tint({ id, team }: PlayerView): number | undefined {
    return lineup.includes(id) ? tintOf(inTeams ? team : lineup.indexOf(id)) : undefined;
  }

  return (
    <>
      <ul class="players">
        {players.map((player) => (
          <li key={player.id} data-tint={tint(player)} data-offline={!player.online || undefined}>
            <div class="player">
              <Badge player={player} inTeams={inTeams} />
              {player.own && (
                <Button
                  tone="bare"
                  class="cover-input"
                  label={t("player.open", { name: player.name })}
                  onPress={() => setOpen(player.id)}
                />
              )}
            </div>
          </li>
        ))}
        {!view.match &&
          view.device !== null &&
          rememberedPlayers(view).map((known) => (
            <li key={known.name}>
              <Button
                tone="bare"
                class="player add-player known-player"
                label={t("join.again", { name: known.name })}
                onPress={() => send({ type: "Join", ...known })}
              >
                <Avatar creature={known.creature} />
                <Icon name="plus" />
                <bdi translate={false}>{known.name}</bdi>
              </Button>
            </li>
          ))}
        {view.device !== null && (
          <li>
            <Button
              tone="bare"
              icon="plus"
              class="player add-player"
              onPress={() => setOpen("join")}
            >
              {t("lobby.add")}
            </Button>
          </li>
        )}
        {view.host && (
          <li>
            <Button
              tone="bare"
              icon="robot"
              class="player add-player"
              onPress={() => setOpen("bot")}
            >
              {t("lobby.add_bot")}
            </Button>
          </li>
        )}
      </ul>
      <SitIn />
      {view.device === null && players.length === 0 && <p>{t("lobby.empty")}</p>}
      {open === "join" && (
        <Sheet title={t("join.title")} onClose={close}>
          <JoinForm onJoined={close} />
        </Sheet>
      )}
      {open === "bot" && (
        <Sheet title={t("lobby.add_bot")} onClose={close}>
          <BotPicker onAdded={close} />
        </Sheet>
      )}
      {opened && <PlayerSheet player={opened} onClose={close} />}
    </>
  );
}

function Badge({ player, inTeams }: { player: PlayerView; inTeams: boolean }) {
  const note = noteOn(player, inTeams);
  return (
    <>
      <Avatar creature={player.creature} />
      <bdi translate={false}>{player.name}</bdi>
      {note && <small>{note}</small>}
    </>
  );
}

function noteOn({ online, sits_out, bot, team }: PlayerView, inTeams: boolean): string | null {
  if (!online) return t("player.offline");
  if (sits_out) return t("player.sits_out");
  if (bot)
    return t(inTeams ? "whotz.bot_in_team" : "player.bot", {
      skill: t(`skill.${bot}`),
      team: teamName(team),
    });
  return inTeams ? teamName(team) : null;
}
