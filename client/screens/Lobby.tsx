import "./Lobby.css";
import { useEffect, useState } from "preact/hooks";
import { gameOf, modeOf } from "../games/catalogue";
import { GamePicture } from "../games/GamePicture";
import { LearnButton } from "../learning/LearnButton";
import { explain, t } from "../locales/words";
import { useSession, useSetup } from "../net/session";
import { everyGameId, HOST_DEVICE } from "../protocol";
import { InviteButton } from "../room/InviteButton";
import { Players } from "../room/Players";
import { Button, TapGuard } from "../ui/controls/Button";
import { DeviceButtons } from "../ui/controls/DeviceButtons";
import { HomeButton } from "../ui/controls/HomeButton";
import { useReadAloud } from "../ui/device/speech";
import { Sheet } from "../ui/pieces/Sheet";
import { StartButton, useQuickStart } from "./QuickStart";
import { Settings } from "./Settings";
import { UnfinishedGames, useRememberedRooms } from "./WaysBack";

export function Lobby() {
  const { view } = useSession();
  const elsewhere = useRememberedRooms(view.code);
  // Fetched ahead of its start, so that no clock runs while it loads.
  useEffect(() => void modeOf(view.setup.game).Table.preload(), [view.setup.game]);
  return (
    <main class="lobby">
      <div class="lobby-panels">
        <h1 class="spoken">{t(`game.${view.setup.game}`)}</h1>
        {view.host && view.players.length === 0 && <UnfinishedGames rooms={elsewhere} />}
        <GamePicker />
        <div class="lobby-tools">
          {view.device !== null && <LearnButton game={view.setup.game} />}
          <DeviceButtons />
        </div>
        <section class="lobby-players">
          <h2 class="spoken">{t("lobby.players")}</h2>
          <Players />
        </section>
        {view.host && <Arranging />}
        <InviteButton />
      </div>
      <footer>
        <HomeButton />
        {view.host ? <HostBar /> : <p role="status">{t(guestNote(view.online_devices))}</p>}
      </footer>
    </main>
  );
}

function guestNote(online: readonly number[]) {
  return online.includes(HOST_DEVICE) ? "lobby.waiting" : "lobby.host_away";
}

function Arranging() {
  const { view } = useSession();
  const [setup, change] = useSetup();
  const { Extras } = gameOf(setup.game).lobby;
  return (
    <section class="paper lobby-arranging">
      {view.players.length > 0 && <small>{t("lobby.tap_player")}</small>}
      <Extras setup={setup} onChange={change} />
    </section>
  );
}

function GamePicker() {
  const { view } = useSession();
  const [setup, change] = useSetup();
  useReadAloud(`${t(`game.${setup.game}`)}\n${t(`game.${setup.game}.about`)}`);
  return (
    <fieldset class="game-picker" data-alone={!view.host || undefined}>
      <legend class="spoken">{t("lobby.games")}</legend>
      {(view.host ? everyGameId : [setup.game]).map((game) => (
        <label
          key={game}
          data-game={gameOf(game).name}
          data-chosen={game === setup.game || undefined}
        >
          <span class="game-picture">
            <GamePicture game={game} />
          </span>
          <span>
            <strong>{t(`game.${game}`)}</strong>
            <small>{t(`game.${game}.about`)}</small>
          </span>
          <input
            disabled={!view.host}
            type="radio"
            class="cover-input"
            name="game"
            aria-label={t(`game.${game}`)}
            checked={game === setup.game}
            onChange={() => change({ game })}
          />
        </label>
      ))}
    </fieldset>
  );
}

function HostBar() {
  const { view } = useSession();
  const [more, setMore] = useState(false);
  const quick = useQuickStart();
  return (
    <>
      <Button icon="sliders" onPress={() => setMore(true)}>
        {t("lobby.more")}
      </Button>
      <p role="status" class="start-note">
        {view.cannot_start && !quick && explain(view.cannot_start)}
      </p>
      <TapGuard subject="lobby">
        <StartButton quick={quick} />
      </TapGuard>
      {more && (
        <Sheet title={t("settings.title")} onClose={() => setMore(false)}>
          <Settings />
        </Sheet>
      )}
    </>
  );
}
