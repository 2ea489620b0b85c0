import { useEffect } from "preact/hooks";
import { t } from "../../locales/words";
import { Switch } from "../../ui/controls/fields";
import type { SetupProps } from "../game";
import { PlayerSettings, Settings } from "./lateFields";

export function FairPlay({ setup: { numerus }, onChange }: SetupProps) {
  // The host is one tap from the other settings.
  useEffect(() => void Promise.all([Settings.preload(), PlayerSettings.preload()]), []);
  return (
    <Switch
      label={t("setting.fair")}
      value={numerus.fair}
      onChange={(fair) => onChange({ numerus: { ...numerus, fair } })}
    />
  );
}
