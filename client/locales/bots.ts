// The server names its bots in English. Each is a creature of its own, and goes by that here.
import { useMemo } from "preact/hooks";
import type { PlayerView, RoomView } from "../protocol";
import { isMessage, language, t } from "./words";

/** Namesakes are numbered, as the server numbers them. */
function withNamedBots(players: readonly PlayerView[]): PlayerView[] {
  const taken = new Set(players.flatMap(({ bot, name }) => (bot ? [] : [name.toLowerCase()])));
  return players.map((player) => {
    if (!player.bot) return player;
    const own = `bot.${player.creature}`;
    const id = isMessage(own) ? own : (`creature.${player.creature}` as const);
    let name = t(id);
    for (let nth = 2; taken.has(name.toLowerCase()); nth++) name = `${t(id)} ${nth}`;
    taken.add(name.toLowerCase());
    return { ...player, name };
  });
}

/** The view with its bots' names in this device's language. */
export function useNamedBots<V extends RoomView | null>(view: V): V {
  return useMemo(
    () => view && { ...view, players: withNamedBots(view.players) },
    [view, language()],
  );
}
