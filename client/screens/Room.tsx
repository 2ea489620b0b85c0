import { useMemo } from "preact/hooks";
import { Scene, sceneOf } from "../art/Scene";
import { useNamedBots } from "../locales/bots";
import { t } from "../locales/words";
import { roomPath } from "../net/api";
import { useLine } from "../net/line";
import { deviceToken } from "../net/memory";
import { SessionContext } from "../net/session";
import type { Command, Refusal, RoomView } from "../protocol";
import { JoinPage } from "./Join";
import { Lobby } from "./Lobby";
import { LineNotice, NotLinked } from "./lineNews";
import { Match } from "./Match";
import { useRememberedRoom } from "./WaysBack";

export function Room({ code, watching }: { code: string; watching: boolean }) {
  const token = useMemo(() => (watching ? null : deviceToken()), [watching]);
  const line = useLine<RoomView, Command>(roomPath(code), { token }, isBeatenToIt);
  const view = useNamedBots(line.view);
  useRememberedRoom(view);

  if (line.shutOut || !view) return <NotLinked line={line} finding={t("link.connecting")} />;
  return (
    <SessionContext.Provider value={{ ...line, view }}>
      <Scene scene={sceneOf(view.setup.game)}>
        <Screen view={view} />
        <LineNotice line={line} />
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
