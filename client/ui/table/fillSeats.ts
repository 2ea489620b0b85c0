import { t } from "../../locales/words";
import { childrenHere, type Face, isChild, joinAs, joinAsNew } from "../../net/family";
import type { Session } from "../../net/session";
import { everyCreature, type Join, MOST_TOGETHER, type RoomView } from "../../protocol";

/** The family's children who have yet to sit down, if it has just that many. */
export function childrenToSeat({ players }: RoomView, people: number): Face[] {
  const children = childrenHere().filter(isChild);
  if (people === 1 || children.length !== people) return [];
  return children.filter(({ id }) => players.every((each) => each.child !== id));
}

/**
 * Seats people on this device until the room has that many. It never picks among a family's
 * children: either all of them play, or creatures do, and only a newcomer's gets a record.
 * A party of four may well be grown-ups, so it gets none.
 */
export function fillSeats({ view, send }: Session, people: number): void {
  const here = view.players.filter((each) => !each.bot && !each.left && !each.sits_out);
  const known = childrenHere();
  const newcomers = people === 1 || (known.length === 0 && people <= MOST_TOGETHER);
  const creatures = everyCreature
    .map((creature) => ({ name: t(`creature.${creature}`), creature }))
    .filter(({ name, creature }) =>
      [...view.players, ...known].every((each) => each.creature !== creature && each.name !== name),
    )
    .map(
      (each): Join => (newcomers ? joinAsNew(each.name, each.creature) : { type: "Join", ...each }),
    );
  const free = [...childrenToSeat(view, people).map(joinAs), ...creatures];
  for (const join of free.slice(0, Math.max(0, people - here.length))) send(join);
}
