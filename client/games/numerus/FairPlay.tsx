import { t } from "../../locales/words";
import { Switch } from "../../ui/controls/fields";
import type { SetupProps } from "../game";

export function FairPlay({ setup: { numerus }, onChange }: SetupProps) {
  return (
    <Switch
      label={t("setting.fair")}
      value={numerus.fair}
      onChange={(fair) => onChange({ numerus: { ...numerus, fair } })}
    />
  );
}
