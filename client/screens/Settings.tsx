import { NumerusFields } from "../games/numerus/fields";
import { WhotzFields } from "../games/whotz/lobby/fields";
import { minutes, seconds, t } from "../locales/words";
import { latest, useSession } from "../net/session";
import type { Setup } from "../protocol";
import { Select, Switch } from "../ui/controls/fields";

/** The set-up with this device's unanswered changes in it, so that quick taps build on each other. */
export function useSetup(): [Setup, (changes: Partial<Setup>) => void] {
  const { view, pending, send } = useSession();
  const setup = latest(pending, "Configure")?.setup ?? view.setup;
  return [setup, (changes) => send({ type: "Configure", setup: { ...setup, ...changes } })];
}

export function Settings() {
  const [setup, change] = useSetup();
  return (
    <>
      {setup.game === "whotz" ? (
        <WhotzFields settings={setup.whotz} onChange={(whotz) => change({ whotz })} />
      ) : (
        <NumerusFields settings={setup.numerus} onChange={(numerus) => change({ numerus })} />
      )}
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
