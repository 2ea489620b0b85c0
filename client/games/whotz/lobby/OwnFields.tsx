import { t } from "../../../locales/words";
import { useSession } from "../../../net/session";
import { everyOperation, everyTurnTime, MOST_TILES, type WhotzPlayer } from "../../../protocol";
import { range } from "../../../range";
import { Select, Switch } from "../../../ui/controls/fields";
import type { OwnProps } from "../../game";
import { teamName } from "../teams";

export const TILE_LIMITS = [null, ...range(1, MOST_TILES)];

/** One player's settings in a room. */
export function PlayerSettings(props: OwnProps) {
  const own = props.own.whotz;
  const change = (changes: Partial<WhotzPlayer>) =>
    props.onChange({ whotz: { ...own, ...changes } });
  const { view } = useSession();
  return (
    <>
      {!view.match && (
        <Select
          label={t("setting.team")}
          value={own.team}
          options={range(0, view.setup.whotz.teams - 1)}
          name={teamName}
          onChange={(team) => change({ team })}
        />
      )}
      <ChildSettings {...props} />
      <Switch
        label={t("setting.coached")}
        value={own.coached}
        onChange={(coached) => change({ coached })}
      />
    </>
  );
}

/** Those of them that a teacher sets too. */
export function ChildSettings(props: OwnProps) {
  const own = props.own.whotz;
  const change = (changes: Partial<WhotzPlayer>) =>
    props.onChange({ whotz: { ...own, ...changes } });
  return (
    <>
      <Select
        label={t("setting.operation")}
        value={own.operation}
        options={[null, ...everyOperation]}
        name={(operation) => t(operation ? `operation.${operation}` : "amount.usual")}
        onChange={(operation) => change({ operation })}
      />
      <Select
        label={t("setting.most_tiles")}
        value={own.most_tiles}
        options={TILE_LIMITS}
        name={(most) => (most ? String(most) : t("amount.usual"))}
        onChange={(most_tiles) => change({ most_tiles })}
      />
      <Select
        label={t("setting.turn_time")}
        value={own.time}
        options={everyTurnTime}
        name={(time) => t(`turn_time.${time}`)}
        onChange={(time) => change({ time })}
      />
      <Switch
        label={t("setting.shows_total")}
        value={own.shows_total}
        onChange={(shows_total) => change({ shows_total })}
      />
    </>
  );
}
