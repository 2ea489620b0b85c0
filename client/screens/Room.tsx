import { useMemo } from "preact/hooks";
import { Scene } from "../art/Scene";
import { useRecords } from "../family/records";
import { gameOf } from "../games/catalogue";
import { useNamedBots } from "../locales/bots";
import { t } from "../locales/words";
import { roomPath } from "../net/api";
import { deviceToken } from "../net/memory";
import { SessionContext } from "../net/session";
import type { Command, Refusal, RoomView } from "../protocol";
import { JoinPage } from "../room/Join";
import { Match } from "../room/Match";
import { useMusic } from "../ui/device/sound";
import { LinkNotice, NotLinked } from "../ui/link/linkNews";
import { useLink } from "../ui/link/useLink";
import { Lobby } from "./Lobby";
import { useRememberedRoom } from "./WaysBack";

export function Room({ code, watching }: { code: string; watching: boolean }) {
  const token = useMemo(() => (watching ? null : deviceToken()), [watching]);
  const link = useLink<RoomView, Command>(roomPath(code), { token }, isBeatenToIt);
  const view = useNamedBots(link.view);
  useRememberedRoom(view);
  useRecords(view);
  useMusic(view?.setup.game ?? "");

  if (link.shutOut || !view) return <NotLinked link={link} finding={t("link.connecting")} />;
  return (
    <SessionContext.Provider value={{ ...link, view }}>
      <Scene scenery={gameOf(view.setup.game).scenery}>
        <Screen view={view} />
        <LinkNotice link={link} />
      </Scene>
    </SessionContext.Provider>
  );
}

/** Two players who tap "Play again" together both get their wish. */
function isBeatenToIt({ type }: Command, { reason }: Refusal): boolean {
  return type === "Start" && ["game_in_progress", "host_only"].includes(reason);
}

function Screen({ view }: { view: RoomView }) {
  const seated = view.players.some((player) => player.device === view.device);
  if (view.device !== null && !view.host && !seated) return <JoinPage />;
  return view.match ? <Match key={view.match.number} /> : <Lobby />;
}
