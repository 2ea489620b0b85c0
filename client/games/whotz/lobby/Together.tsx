// Starting on one screen with nothing to type or choose.
import "./Together.css";
import { t } from "../../../locales/words";
import { type Session, useSession } from "../../../net/session";
import {
  everyCreature,
  MOST_TOGETHER,
  USUAL_WHOTZ,
  WHOTZ_BY_AGE,
  type WhotzSettings,
} from "../../../protocol";
import { range } from "../../../range";
import { Button, TapGuard } from "../../../ui/controls/Button";
import { Avatar } from "../../../ui/pieces/Avatar";
import { childrenToSeat, fillSeats } from "../../../ui/table/fillSeats";
import type { QuickStart } from "../../game";

const TILES_ALONE = 2;
/** The usual bag and the sand glass are too much for a child of this age or less. */
const YOUNG = 7;

const BAG = ["topic", "tables", "operation", "most_tiles", "lowest_tile", "highest_tile"] as const;

/** What suits the age, wherever the host has made no choice of their own. */
function forAge(settings: WhotzSettings, age: number): WhotzSettings {
  const left = (name: keyof WhotzSettings) => String(settings[name]) === String(USUAL_WHOTZ[name]);
  const [, suited] = WHOTZ_BY_AGE.filter(([from]) => from <= age).pop() ?? WHOTZ_BY_AGE[0];
  const { topic, untimed_cards, ...others } = suited;
  return {
    ...settings,
    ...others,
    ...(BAG.every(left) && { topic }),
    ...(left("untimed_cards") && left("timer_s") && { untimed_cards }),
    age,
  };
}

/** Somebody alone gets a bot and ideas, as nobody is there to help. */
function startTogether(session: Session, people: number, age?: number): void {
  const { view, pending, send } = session;
  if (pending.length > 0) return;
  const alone = people === 1;
  const whotz = { ...view.setup.whotz, teams: people > MOST_TOGETHER ? 2 : 1 };
  const seated = view.players.filter((each) => !each.bot).length;
  if (age) Object.assign(whotz, forAge(whotz, age));
  else if (alone)
    Object.assign(whotz, { ideas: true, most_tiles: whotz.most_tiles ?? TILES_ALONE });
  else if (seated < people && whotz.talk === "typed") whotz.talk = "aloud";
  const party = [...view.players.filter((each) => !each.left), ...childrenToSeat(view, people)];
  const youngest = Math.min(...party.map((each) => each.age ?? Infinity));
  if (!alone && youngest <= YOUNG) {
    const { talk, teams } = whotz;
    Object.assign(whotz, forAge(whotz, youngest), { talk, teams });
  }
  send({ type: "Configure", setup: { ...view.setup, whotz } });
  fillSeats(session, people);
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
    // Whoever has chosen to type can read.
    asksAge: people === 1 && view.setup.whotz.talk !== "typed",
    start: (age) => startTogether(session, people, age),
  };
}

export function Together() {
  const session = useSession();
  return (
    <div class="together">
      <p>{t("whotz.together_here")}</p>
      <TapGuard subject="together">
        {range(2, MOST_TOGETHER + 1).map((count) => (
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
