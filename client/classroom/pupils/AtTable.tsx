import "./AtTable.css";
import { useNamedBots } from "../../locales/bots";
import { listed, t } from "../../locales/words";
import { type Session, SessionContext } from "../../net/session";
import type { Command, OwnTable, Play, PupilView } from "../../protocol";
import { Match } from "../../room/Match";
import { Button } from "../../ui/controls/Button";
import type { ClassLink } from "../link";
import { tableName } from "../wording";
import { Leave } from "./Leave";

interface Props {
  link: ClassLink<PupilView>;
  view: PupilView;
  table: OwnTable;
  onNames: () => void;
}

/** The game, exactly as in any room. Its moves travel by the class's link. */
export function AtTable({ link, view, table, onNames }: Props) {
  const { number, deal } = table;
  const room = useNamedBots(table.room);
  const seated = room.players.filter((player) => !player.left);
  const company = t("pupil.table_with", { number, names: listed(seated.map(({ name }) => name)) });
  const names = (
    <Button icon="people" onPress={onNames}>
      {t("pupil.change_names")}
    </Button>
  );
  const again =
    view.stage === "playing" ? (
      <Button
        big
        tone="green"
        icon="again"
        onPress={() => link.send({ type: "DealAgain", table: number, deal })}
      >
        {t("results.again")}
      </Button>
    ) : (
      <p>{t("pupil.time_up")}</p>
    );
  const session: Session = {
    ...link,
    view: room,
    receivedAt: link.receivedAt - table.age_ms,
    pending: link.pending.filter((command): command is Play => command.type === "Play"),
    send: async (command: Command) => command.type === "Play" && link.send(command),
    classroom: {
      noteAge: (child, age) => link.send({ type: "NoteAge", child, age }),
      menu: (
        <>
          <h3>{tableName(number)}</h3>
          {names}
          <Leave named />
        </>
      ),
      afterGame: (
        <>
          <Leave />
          {names}
          {again}
        </>
      ),
    },
  };
  const opening = room.match?.hold?.type === "Countdown" && room.match.clock_ms === 0;
  return (
    <SessionContext.Provider value={session}>
      <Match key={`${room.code}/${room.match?.number}`} />
      {opening && (
        <p class="paper table-company" role="status">
          {company}
        </p>
      )}
    </SessionContext.Provider>
  );
}
