import { t } from "../../../locales/words";
import { useSession } from "../../../net/session";
import { everyOperation, everyTurnTime, MOST_TILES, type WhotzPlayer } from "../../../protocol";
import { range } from "../../../range";
import { Select, Switch } from "../../../ui/controls/fields";
import { teamName } from "../teams";

export const TILE_LIMITS = [null, ...range(1, MOST_TILES)];

interface Props {
  own: WhotzPlayer;
  onChange: (own: WhotzPlayer) => void;
}

/** One player's settings in a room. */
export function WhotzOwnFields({ own, onChange }: Props) {
  const { view } = useSession();
  return (
    <>
      {!view.match && (
        <Select
          label={t("setting.team")}
          value={own.team}
          options={range(0, view.setup.whotz.teams - 1)}
          name={teamName}
          onChange={(team) => onChange({ ...own, team })}
        />
      )}
      <WhotzHelpFields own={own} onChange={onChange} />
      <Switch
        label={t("setting.coached")}
        value={own.coached}
        onChange={(coached) => onChange({ ...own, coached })}
      />
    </>
  );
}

/** Those of them that a teacher sets too. */
export function WhotzHelpFields({ own, onChange }: Props) {
  return (
    <>
      <Select
        label={t("setting.operation")}
        value={own.operation}
        options={[null, ...everyOperation]}
        name={(operation) => t(operation ? `operation.${operation}` : "amount.usual")}
        onChange={(operation) => onChange({ ...own, operation })}
      />
      <Select
        label={t("setting.most_tiles")}
        value={own.most_tiles}
        options={TILE_LIMITS}
        name={(most) => (most ? String(most) : t("amount.usual"))}
        onChange={(most_tiles) => onChange({ ...own, most_tiles })}
      />
      <Select
        label={t("setting.turn_time")}
        value={own.time}
        options={everyTurnTime}
        name={(time) => t(`turn_time.${time}`)}
        onChange={(time) => onChange({ ...own, time })}
      />
      <Switch
        label={t("setting.shows_total")}
        value={own.shows_total}
        onChange={(shows_total) => onChange({ ...own, shows_total })}
      />
    </>
  );
}
