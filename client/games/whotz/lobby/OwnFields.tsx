import "./Settings.css";
import "./words/add";
import { Icon } from "../../../art/Icon";
import { Dial, Snail } from "../../../art/timePictures";
import { t } from "../../../locales/words";
import { useSession } from "../../../net/session";
import { everyOperation, everyTurnTime, type WhotzPlayer } from "../../../protocol";
import { range } from "../../../range";
import { Choice, Switch } from "../../../ui/controls/fields";
import { Drawer } from "../../../ui/pieces/Drawer";
import type { OwnProps } from "../../game";
import { Bag } from "../art/Bag";
import { Bug } from "../art/Bug";
import { SandGlass } from "../art/SandGlass";
import { TeamBug } from "../art/TeamBug";
import { SIGNS } from "../signs";
import { teamName } from "../teams";
import { Swarm, TALK_PICTURES, TILE_LIMITS } from "./settingPictures";

const TIMES = {
  usual: <SandGlass left={0.6} />,
  double: <Snail />,
  untimed: <Dial share={null} />,
};

function fieldOf<K extends keyof WhotzPlayer>({ own, onChange }: OwnProps, name: K) {
  return {
    value: own.whotz[name],
    onChange: (value: WhotzPlayer[K]) => onChange({ whotz: { ...own.whotz, [name]: value } }),
  };
}

/** One player's settings in a room. */
export function PlayerSettings(props: OwnProps) {
  const { view } = useSession();
  const { teams } = view.setup.whotz;
  return (
    <>
      {!view.match && teams > 1 && (
        <div class="team-choice">
          <Choice
            label={t("setting.team")}
            {...fieldOf(props, "team")}
            options={range(0, teams - 1)}
            name={teamName}
            picture={(team) => <TeamBug team={team} />}
          />
        </div>
      )}
      <ChildSettings {...props} />
      <Switch
        label={t("setting.coached")}
        {...fieldOf(props, "coached")}
        picture={<Icon name="flag" />}
      />
    </>
  );
}

/** Those of them that a teacher sets too. */
export function ChildSettings(props: OwnProps) {
  return (
    <>
      <Switch
        label={t("setting.pictures")}
        {...fieldOf(props, "pictures")}
        picture={TALK_PICTURES.pictures}
      />
      <Drawer title={t("whotz.drawer.own")} picture={<Swarm count={2} />}>
        <Choice
          label={t("setting.operation")}
          {...fieldOf(props, "operation")}
          options={[null, ...everyOperation]}
          name={(operation) => t(operation ? `operation.${operation}` : "amount.usual")}
          picture={(operation) => (operation ? SIGNS[operation] : <Bag />)}
        />
        <Choice
          label={t("setting.most_tiles")}
          {...fieldOf(props, "most_tiles")}
          options={TILE_LIMITS}
          name={(most) => (most ? String(most) : t("amount.usual"))}
          picture={(most) => (most ? <Swarm count={most} /> : <Bag />)}
        />
        <Choice
          label={t("setting.turn_time")}
          {...fieldOf(props, "time")}
          options={everyTurnTime}
          name={(time) => t(`turn_time.${time}`)}
          picture={(time) => TIMES[time]}
        />
        <Switch
          label={t("setting.shows_total")}
          {...fieldOf(props, "shows_total")}
          picture={<Bug value={8} />}
        />
      </Drawer>
    </>
  );
}
