import { useState } from "preact/hooks";
import { explain, t } from "../../locales/words";
import { ask } from "../../net/api";
import { type ClassCode, KEY_HEADER } from "../../protocol";
import { Button, SureButton } from "../../ui/controls/Button";
import { DeviceButtons } from "../../ui/controls/DeviceButtons";
import { Notice, useNotice } from "../../ui/pieces/Notice";
import { classPath } from "../link";
import { useDraft, useTeacherSession } from "./session";
import { TextField } from "./TextField";

/** `onGone` is called once this device should no longer hold the key. */
export function ClassSettings({ onGone }: { onGone: () => void }) {
  const { view, send, teacherKey } = useTeacherSession();
  const [title, setTitle] = useDraft("title", view.title);
  const [shown, setShown] = useState(false);
  const [told, tell] = useNotice();
  const headers = { [KEY_HEADER]: teacherKey };

  async function changeCode() {
    const path = `${classPath(view.code)}/code`;
    const { trouble } = await ask<ClassCode>(path, { method: "POST", headers });
    if (trouble) tell(explain(trouble));
  }

  async function erase() {
    const { trouble } = await ask(classPath(view.code), { method: "DELETE", headers });
    if (trouble) tell(explain(trouble));
    else onGone();
  }

  return (
    <div class="teaching-doors">
      <section class="paper stack">
        <h2>{t("teach.key")}</h2>
        <p>{t("teach.key.about")}</p>
        {shown && <p class="teacher-key">{teacherKey}</p>}
        <div class="row">
          <Button tone="gold" icon="key" onPress={() => setShown(!shown)}>
            {t(shown ? "teach.key.hide" : "teach.key.show")}
          </Button>
          <SureButton label={t("teach.forget")} sure={t("teach.forget_sure")} onPress={onGone} />
        </div>
        <p class="aside">{t("teach.key.lost")}</p>
      </section>
      <section class="paper stack">
        <h2>{t("class.code")}</h2>
        <p class="room-code" aria-live="polite">
          {view.code}
        </p>
        <p>{t("teach.code.about")}</p>
        <div class="row">
          <SureButton
            key={view.code}
            label={t("teach.code.change")}
            sure={t("teach.code.change_sure")}
            onPress={changeCode}
          />
        </div>
      </section>
      <form
        class="paper"
        onSubmit={(event) => {
          event.preventDefault();
          send({ type: "RenameClass", title });
        }}
      >
        <TextField label={t("teach.class_name")} value={title} onInput={setTitle}>
          <Button submits off={title.trim() === view.title}>
            {t("teach.rename")}
          </Button>
        </TextField>
      </form>
      <section class="paper stack">
        <h2>{t("teach.delete")}</h2>
        <p>{t("teach.delete.about")}</p>
        <div class="row">
          <SureButton label={t("teach.delete")} sure={t("teach.delete_sure")} onPress={erase} />
        </div>
      </section>
      <div class="row">
        <a class="button" href="?print">
          {t("home.print")}
        </a>
        <DeviceButtons />
      </div>
      <Notice told={told} />
    </div>
  );
}
