import { t } from "../../locales/words";
import { type KnownPlayer, recall } from "../../net/memory";
import type { Session } from "../../net/session";
import { everyCreature } from "../../protocol";

/** Seats people on this device until the room has that many: its usual ones, or else creatures. */
export function fillSeats({ view, send }: Session, people: number): void {
  const here = view.players.filter((each) => !each.bot && !each.left && !each.sits_out);
  const known = recall("players") ?? [];
  const creatures = everyCreature
    .filter((creature) => view.players.every((each) => each.creature !== creature))
    .map((creature): KnownPlayer => ({ name: t(`creature.${creature}`), creature }));
  const free = [...(known.length === people ? known : []), ...creatures].filter(({ name }) =>
    view.players.every((each) => each.name !== name),
  );
  for (const player of free.slice(0, Math.max(0, people - here.length))) {
    send({ type: "Join", ...player });
  }
}
