import "./Players.css";
import { useState } from "preact/hooks";
import { Figure } from "../art/creatures/Figure";
import { Icon } from "../art/Icon";
import { gameOf } from "../games/catalogue";
import type { Teams } from "../games/game";
import { t } from "../locales/words";
import { useSession } from "../net/session";
import { MOST_TOGETHER, type PlayerView } from "../protocol";
import { Button } from "../ui/controls/Button";
import { Sheet } from "../ui/pieces/Sheet";
import { SitIn } from "../ui/table/SitIn";
import { tintOf } from "../ui/tint";
import { BotPicker } from "./Bots";
import { Chair } from "./Chair";
import { JoinForm, rememberedPlayers } from "./Join";
import { PlayerSheet } from "./PlayerSheet";

export function Players() {
  const { view, send } = useSession();
  const [open, setOpen] = useState<number | "join" | "bot" | null>(null);
  const players = view.players.filter((player) => !player.left);
  const lineup = view.match?.lineup ?? players.filter((each) => !each.sits_out).map(({ id }) => id);
  const opened = players.find((player) => player.id === open);
  // Too few to make the teams will play as one, so they are not shown as rivals.
  const tooFew = !view.match && view.cannot_start?.reason === "too_few_players";
  const teams = tooFew && players.length <= MOST_TOGETHER ? null : gameOf(view.setup.game).teams;
  const close = () => setOpen(null);

  function tint(player: PlayerView): number | undefined {
    const seat = lineup.indexOf(player.id);
    return seat < 0 ? undefined : tintOf(teams ? teams.of(player) : seat);
  }

  return (
    <>
      <ul class="players">
        {players.map((player) => (
          <li key={player.id} data-tint={tint(player)} data-offline={!player.online || undefined}>
            <div class="player">
              <Badge player={player} teams={teams} />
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
            <li key={known.child?.id}>
              <Button
                tone="bare"
                class="player add-player known-player"
                label={t("join.again", { name: known.name })}
                onPress={() => send(known)}
              >
                <Figure creature={known.creature} mood="waving" />
                <Icon name="plus" />
                <span class="place-card">
                  <bdi translate={false}>{known.name}</bdi>
                </span>
              </Button>
            </li>
          ))}
        {view.device !== null && (
          <li>
            <Button tone="bare" class="player add-player" onPress={() => setOpen("join")}>
              <Chair sign="plus" />
              <span class="place-card">{t("lobby.add")}</span>
            </Button>
          </li>
        )}
        {view.host && (
          <li>
            <Button tone="bare" class="player add-player" onPress={() => setOpen("bot")}>
              <Chair sign="robot" />
              <span class="place-card">{t("lobby.add_bot")}</span>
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

function Badge({ player, teams }: { player: PlayerView; teams: Teams | null }) {
  const note = noteOn(player, teams);
  const resting = !player.online || player.sits_out;
  return (
    <>
      <Figure creature={player.creature} mood={resting ? "sleeping" : "resting"} />
      <span class="place-card">
        <bdi translate={false}>{player.name}</bdi>
        {note && <small>{note}</small>}
      </span>
    </>
  );
}

function noteOn(player: PlayerView, teams: Teams | null): string | null {
  if (!player.online) return t("player.offline");
  if (player.sits_out) return t("player.sits_out");
  if (teams) return teams.note(player);
  return player.bot && t("player.bot", { skill: t(`skill.${player.bot}`) });
}
