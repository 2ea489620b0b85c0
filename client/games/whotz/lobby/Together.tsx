// Starting the co-operative game with nothing to type or choose.
import "./Together.css";
import { t } from "../../../locales/words";
import { type Session, useSession } from "../../../net/session";
import { everyCreature, MOST_TOGETHER } from "../../../protocol";
import { range } from "../../../range";
import { Button, TapGuard } from "../../../ui/controls/Button";
import { Avatar } from "../../../ui/pieces/Avatar";
import { fillSeats } from "../../../ui/table/fillSeats";
import type { QuickStart } from "../../game";

const TILES_ALONE = 2;

/** Somebody alone gets a bot, ideas and small totals to add, as nobody is there to help. */
function startTogether(session: Session, people: number): void {
  const { view, pending, send } = session;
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
}

export function quickStart(session: Session): QuickStart | null {
  const { view } = session;
  const players = view.players.filter((each) => !each.left);
  const bots = players.filter((each) => each.bot).length;
  const people = Math.max(1, players.length - bots);
  if (view.cannot_start?.reason !== "too_few_players" || people + bots > MOST_TOGETHER) return null;
  return {
    label: t(people > 1 ? "whotz.play_together" : "whotz.play_with_bot"),
    wordy: true,
    withBot: people === 1,
    start: () => startTogether(session, people),
  };
}

export function Together() {
  const session = useSession();
  return (
    <div class="together">
      <p>{t("whotz.together_here")}</p>
      <TapGuard subject="together">
        {range(2, MOST_TOGETHER).map((count) => (
          <Button key={count} onPress={() => startTogether(session, count)}>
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
