import "./Between.css";
import { Cauldron } from "../../art/Cauldron";
import { t } from "../../locales/words";
import { Button } from "../../ui/controls/Button";
import { DeviceButtons } from "../../ui/controls/DeviceButtons";
import { useReadAloud } from "../../ui/device/speech";
import { goTo } from "../../ui/place";

/** Before a lesson, and after one. */
export function Between({ title, words }: { title: string; words: string }) {
  useReadAloud(words);
  return (
    <main class="between">
      <span>
        <Cauldron />
      </span>
      {title && <bdi>{title}</bdi>}
      <h1 aria-live="polite">{words}</h1>
      <p>{t("pupil.stay")}</p>
      <footer>
        <Button tone="quiet" icon="home" label={t("home.go")} onPress={() => goTo("")} />
        <DeviceButtons />
      </footer>
    </main>
  );
}
