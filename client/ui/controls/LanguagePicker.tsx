import "./LanguagePicker.css";
import { Icon } from "../../art/Icon";
import { everyLanguage, pickLanguage } from "../../locales/choice";
import { LANGUAGES, type Language, language, t } from "../../locales/words";
import { Notice, useNotice } from "../pieces/Notice";

export function LanguagePicker() {
  const [told, tell] = useNotice();
  const failed = () => tell(t("device.language_failed"));
  return (
    <span class="button language-picker" data-tone="quiet">
      <Icon name="globe" />
      <span aria-hidden="true">{language().toUpperCase()}</span>
      <select
        class="cover-input"
        aria-label={t("device.language")}
        value={language()}
        onChange={(event) => pickLanguage(event.currentTarget.value as Language).catch(failed)}
      >
        {everyLanguage.map((code) => (
          <option key={code} value={code} lang={code}>
            {LANGUAGES[code]}
          </option>
        ))}
      </select>
      {told && <Notice told={told} />}
    </span>
  );
}
