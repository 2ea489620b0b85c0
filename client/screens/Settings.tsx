import { gameOf } from "../games/catalogue";
import { minutes, seconds, t } from "../locales/words";
import { useSetup } from "../net/session";
import { Select, Switch } from "../ui/controls/fields";

export function Settings() {
  const [setup, change] = useSetup();
  const { lobby } = gameOf(setup.game);
  return (
    <>
      <lobby.Settings setup={setup} onChange={change} />
      <Select
        label={t("setting.absent_wait_s")}
        value={setup.absent_wait_s}
        options={[10, 30, 60, 120, 300]}
        name={seconds}
        onChange={(absent_wait_s) => change({ absent_wait_s })}
      />
      <Switch
        label={t("setting.stand_ins")}
        value={setup.stand_ins}
        onChange={(stand_ins) => change({ stand_ins })}
      />
      <h3>{t("settings.house")}</h3>
      <Switch label={t("setting.slow")} value={setup.slow} onChange={(slow) => change({ slow })} />
      <Select
        label={t("setting.time_limit_min")}
        value={setup.time_limit_min}
        options={[null, 3, 5, 10, 15, 20, 30, 45]}
        name={minutes}
        onChange={(time_limit_min) => change({ time_limit_min })}
      />
    </>
  );
}
