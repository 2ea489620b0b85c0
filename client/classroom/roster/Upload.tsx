import { useState } from "preact/hooks";
import { t } from "../../locales/words";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";

/** A file is sent whole. Browsers call a page secure over https, and on the server's own machine. */
export function Upload(props: { onFile: (file: File) => void; onPaste: () => void }) {
  const [warned, setWarned] = useState(false);

  function pasteInstead() {
    setWarned(false);
    props.onPaste();
  }

  return (
    <>
      <div class="roster-upload">
        {isSecureContext ? (
          <FileButton label={t("roster.upload")} onFile={props.onFile} />
        ) : (
          <Button onPress={() => setWarned(true)}>{t("roster.upload")}</Button>
        )}
        <small>{t("roster.upload_hint")}</small>
      </div>
      {warned && (
        <div class="roster-warning">
          <p role="alert">{t("roster.exposed")}</p>
          <Button tone="gold" onPress={pasteInstead}>
            {t("roster.paste_instead")}
          </Button>
          <FileButton label={t("roster.upload_anyway")} onFile={props.onFile} />
        </div>
      )}
    </>
  );
}
