import { useState } from "preact/hooks";
import { t } from "../../../locales/words";
import type { ClassAsk } from "../../../protocol";
import { Button, SureButton } from "../../../ui/controls/Button";
import { Switch } from "../../../ui/controls/fields";
import { tableName } from "../../wording";
import { useTeacherSession } from "../session";

/** A child's table and team, and what the teacher can do about them. */
export function ChildSeat({ id, onDone }: { id: number; onDone: () => void }) {
  const { view, send, child } = useTeacherSession();
  const [together, setTogether] = useState(false);
  const at = view.tables.find((table) => table.sitters.some((each) => each.child === id));
  const sitter = at?.sitters.find((each) => each.child === id);
  const shares = at?.sitters.some((each) => each !== sitter && each.tablet === sitter?.tablet);
  const tapped = at !== undefined || view.unseated.includes(id);
  const order = async (command: ClassAsk) => (await send(command)) && onDone();
  const move = (table: number | null) =>
    order({ type: "MoveChild", child: id, table, with_tablet: together || (tapped && !at) });
  const teams = at?.teams ?? [];
  const others = teams.filter((team) => !team.includes(id));
  const opponents = others.length < teams.length ? others.flat() : [];

  function swap(table: number, other: number) {
    const swapped = (each: number) => (each === id ? other : each === other ? id : each);
    order({ type: "ChooseTeams", table, teams: teams.map((team) => team.map(swapped)) });
  }

  return (
    <>
      <div class="row">
        {sitter?.awaited && (
          <Button icon="next" onPress={() => order({ type: "SkipPlayer", player: id })}>
            {t("teach.skip_turn")}
          </Button>
        )}
        {tapped && (
          <Button icon="moon" onPress={() => order({ type: "TakeOut", child: id })}>
            {t("teach.take_out")}
          </Button>
        )}
      </div>
      <h3>{t(at ? "teach.move_to" : "teach.seat_at")}</h3>
      <div class="row">
        {view.tables.map(({ number }) => (
          <Button
            key={number}
            label={tableName(number)}
            off={number === at?.number}
            onPress={() => move(number)}
          >
            {number}
          </Button>
        ))}
        {tapped && (!shares || together) && (
          <Button icon="plus" onPress={() => move(null)}>
            {t("teach.new_table")}
          </Button>
        )}
      </div>
      {shares && <Switch label={t("teach.with_tablet")} value={together} onChange={setTogether} />}
      {at && opponents.length > 0 && (
        <>
          <h3>{t("teach.swap_teams")}</h3>
          <div class="row">
            {opponents.map((other) => (
              <Button key={other} onPress={() => swap(at.number, other)}>
                <bdi>{child(other).name}</bdi>
              </Button>
            ))}
          </div>
        </>
      )}
      {tapped && (
        <div class="row">
          <SureButton
            label={t("teach.remove_device")}
            sure={t("teach.remove_device_sure")}
            onPress={() => order({ type: "RemoveDevice", child: id })}
          />
        </div>
      )}
    </>
  );
}
