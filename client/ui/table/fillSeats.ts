import { t } from "../../locales/words";
import { childrenHere, isChild, joinAs, joinAsNew } from "../../net/family";
import type { Session } from "../../net/session";
import { everyCreature, type Join, MOST_TOGETHER } from "../../protocol";

/**
 * Seats people on this device until the room has that many. It never picks among a family's
 * children: either all of them play, or creatures do, and only a newcomer's gets a record.
 * A party of four may well be grown-ups, so it gets none.
 */
export function fillSeats({ view, send }: Session, people: number): void {
  const here = view.players.filter((each) => !each.bot && !each.left && !each.sits_out);
  const known = childrenHere();
  const children = known.filter(isChild);
  const absent = children.filter(({ id }) => view.players.every((each) => each.child !== id));
  const newcomers = people === 1 || (known.length === 0 && people <= MOST_TOGETHER);
  const creatures = everyCreature
    .map((creature) => ({ name: t(`creature.${creature}`), creature }))
    .filter(({ name, creature }) =>
      [...view.players, ...known].every((each) => each.creature !== creature && each.name !== name),
    )
    .map(
      (each): Join => (newcomers ? joinAsNew(each.name, each.creature) : { type: "Join", ...each }),
    );
  const free = [
    ...(people > 1 && children.length === people ? absent.map(joinAs) : []),
    ...creatures,
  ];
  for (const join of free.slice(0, Math.max(0, people - here.length))) send(join);
}
