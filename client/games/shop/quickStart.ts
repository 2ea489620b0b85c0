import { t } from "../../locales/words";
import type { Session } from "../../net/session";
import { fillSeats } from "../../ui/table/fillSeats";
import type { QuickStart } from "../game";

/** The shop needs no rival, and no name. */
export function quickStart(session: Session): QuickStart | null {
  if (session.view.players.some((each) => !each.left)) return null;

  function start() {
    if (session.pending.length > 0) return;
    fillSeats(session, 1);
    session.send({ type: "Start" });
  }

  return { label: t("shop.open"), wordy: true, withBot: false, start };
}
