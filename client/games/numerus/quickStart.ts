import { t } from "../../locales/words";
import type { Session } from "../../net/session";
import { fillSeats } from "../../ui/table/fillSeats";
import type { QuickStart } from "../game";

/** Somebody alone plays an easy bot. */
export function quickStart(session: Session): QuickStart | null {
  const { view, pending, send } = session;
  const players = view.players.filter((each) => !each.left);
  if (players.length > 1 || players.some((each) => each.bot)) return null;

  function start() {
    if (pending.length > 0) return;
    fillSeats(session, 1);
    send({ type: "AddBot", skill: "easy" });
    send({ type: "Start" });
  }

  return { label: t("lobby.play_bot"), wordy: false, withBot: true, start };
}
