import { Figure } from "../art/creatures/Figure";
import { Icon } from "../art/Icon";
import { Dial, Snail } from "../art/timePictures";
import { gameOf } from "../games/catalogue";
import { minutes, seconds, t } from "../locales/words";
import { useSetup } from "../net/session";
import { Choice, Switch } from "../ui/controls/fields";
import { Drawer } from "../ui/pieces/Drawer";

const LIMITS_MIN = [null, 3, 5, 10, 15, 20, 30, 45];
const WAITS_S = [10, 30, 60, 120, 300];

export function Settings() {
  const [setup, change] = useSetup();
  const { lobby } = gameOf(setup.game);
  return (
    <>
      <lobby.Settings setup={setup} onChange={change} />
      <Drawer title={t("settings.time")} picture={<Dial share={0.3} />}>
        <Choice
          label={t("setting.time_limit_min")}
          value={setup.time_limit_min}
          options={LIMITS_MIN}
          name={minutes}
          picture={(limit) => <Dial share={limit && limit / 60} />}
          onChange={(time_limit_min) => change({ time_limit_min })}
        />
        <Switch
          label={t("setting.slow")}
          value={setup.slow}
          picture={<Snail />}
          onChange={(slow) => change({ slow })}
        />
        <Drawer
          title={t("settings.missing")}
          picture={<Figure creature="bear" mood="sleeping" />}
          summary={seconds(setup.absent_wait_s)}
        >
          <Choice
            label={t("setting.absent_wait_s")}
            value={setup.absent_wait_s}
            options={WAITS_S}
            name={seconds}
            picture={(wait) => <Dial share={wait / 360} />}
            onChange={(absent_wait_s) => change({ absent_wait_s })}
          />
          <Switch
            label={t("setting.stand_ins")}
            value={setup.stand_ins}
            picture={<Icon name="robot" />}
            onChange={(stand_ins) => change({ stand_ins })}
          />
        </Drawer>
      </Drawer>
    </>
  );
}
