// The server names its bots in English. Each is a creature of its own, and goes by that here.
import { useMemo } from "preact/hooks";
import type { PlayerView, RoomView } from "../net/protocol";
import { en } from "./en";
import { isMessage, language, type MessageId, t } from "./words";

function messageOf({ bot, creature }: PlayerView): MessageId | undefined {
  const id = `bot.${creature}`;
  return bot && isMessage(id) ? id : undefined;
}

function named(player: PlayerView): PlayerView {
  const id = messageOf(player);
  return id ? { ...player, name: t(id) } : player;
}

/** The view with its bots' names in this device's language. */
export function useNamedBots<V extends RoomView | null>(view: V): V {
  return useMemo(() => view && { ...view, players: view.players.map(named) }, [view, language()]);
}

/** The same in every language, for what a device keeps. */
export function lastingName(player: PlayerView): string {
  const id = messageOf(player);
  return id ? String(en[id]) : player.name;
}
