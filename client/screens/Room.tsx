import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Hats } from "../art/creatures/Figure";
import { Scene } from "../art/Scene";
import { useRecords } from "../family/records";
import { gameOf } from "../games/catalogue";
import { useNamedBots } from "../locales/bots";
import { t } from "../locales/words";
import { roomPath } from "../net/api";
import { useChildren } from "../net/family";
import { deviceToken } from "../net/memory";
import { SessionContext, useSession } from "../net/session";
import type { Command, Refusal, RoomView } from "../protocol";
import { JoinPage } from "../room/Join";
import { Match } from "../room/Match";
import { useMusic } from "../ui/device/sound";
import { LinkNotice, NotLinked } from "../ui/link/linkNews";
import { useLink } from "../ui/link/useLink";
import { later, WholePage } from "../ui/loading/later";
import { Lobby } from "./Lobby";
import { useRememberedRoom } from "./WaysBack";

const Level = later(async () => (await import("../path/Level")).Level, WholePage);

export function Room({ code, watching }: { code: string; watching: boolean }) {
  const token = useMemo(() => (watching ? null : deviceToken()), [watching]);
  const link = useLink<RoomView, Command>(roomPath(code), { token }, isBeatenToIt);
  const view = useNamedBots(link.view);
  useRememberedRoom(view);
  useRecords(view);
  const children = useChildren();

  if (link.shutOut || !view) return <NotLinked link={link} finding={t("link.connecting")} />;
  const Stage = view.occasion ? Level : Table;
  const seated = children.filter(({ id }) => view.players.some(({ child }) => child === id));
  return (
    <SessionContext.Provider value={{ ...link, view }}>
      <Hats.Provider value={Object.fromEntries(seated.map(({ creature, hat }) => [creature, hat]))}>
        <Stage>
          <Screen view={view} />
          <LinkNotice link={link} />
        </Stage>
      </Hats.Provider>
    </SessionContext.Provider>
  );
}

function Table({ children }: { children: ComponentChildren }) {
  const { scenery } = gameOf(useSession().view.setup.game);
  useMusic(scenery.name);
  return <Scene scenery={scenery}>{children}</Scene>;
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
