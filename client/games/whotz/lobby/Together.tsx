// Starting the co-operative game with nothing to type or choose.
import "./Together.css";
import { t } from "../../../locales/words";
import { type KnownPlayer, recall } from "../../../net/memory";
import { type Session, useSession } from "../../../net/session";
import { everyCreature, MOST_TOGETHER } from "../../../protocol";
import { range } from "../../../range";
import { Button, TapGuard } from "../../../ui/controls/Button";
import { Avatar } from "../../../ui/pieces/Avatar";

const TILES_ALONE = 2;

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

/** Somebody alone gets a bot, ideas and small totals to add, as nobody is there to help. */
export function useStartTogether(): (people: number) => void {
  const session = useSession();
  const { view, pending, send } = session;
  return (people) => {
    if (pending.length > 0) return;
    const alone = people === 1;
    const whotz = { ...view.setup.whotz, teams: 1 };
    fillSeats(session, people);
    if (alone) Object.assign(whotz, { ideas: true, most_tiles: whotz.most_tiles ?? TILES_ALONE });
    else if (view.players.filter((each) => !each.bot).length < people) whotz.talk = "aloud";
    send({ type: "Configure", setup: { ...view.setup, whotz } });
    if (alone && !view.players.some((each) => each.bot && !each.left && !each.sits_out)) {
      send({ type: "AddBot", skill: "easy" });
    }
    send({ type: "Start" });
  };
}

export function Together() {
  const start = useStartTogether();
  return (
    <div class="together">
      <p>{t("whotz.together_here")}</p>
      <TapGuard subject="together">
        {range(2, MOST_TOGETHER).map((count) => (
          <Button key={count} onPress={() => start(count)}>
            <span>
              {everyCreature.slice(0, count).map((creature) => (
                <Avatar key={creature} creature={creature} />
              ))}
            </span>
            {t("whotz.of_us", { count })}
          </Button>
        ))}
      </TapGuard>
    </div>
  );
}
