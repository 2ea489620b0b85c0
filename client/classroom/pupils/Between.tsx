import "./Between.css";
import { Cauldron } from "../../art/brewing/Cauldron";
import { Figure } from "../../art/creatures/Figure";
import { t } from "../../locales/words";
import type { Creature } from "../../protocol";
import { DeviceButtons } from "../../ui/controls/DeviceButtons";
import { HomeButton } from "../../ui/controls/HomeButton";
import { useReadAloud } from "../../ui/device/speech";
import { tintOf } from "../../ui/tint";

interface Props {
  title: string;
  words: string;
  remembers: readonly Creature[];
}

/** Before a lesson, and after one. Children know their own tablet by the creatures on it. */
export function Between({ title, words, remembers }: Props) {
  useReadAloud(words);
  return (
    <main class="between">
      <div class="between-company">
        {remembers.length === 0 && (
          <span>
            <Cauldron />
          </span>
        )}
        {remembers.map((creature, nth) => (
          <span key={nth} data-tint={tintOf(nth)}>
            <Figure creature={creature} mood="waving" />
          </span>
        ))}
      </div>
      {title && <bdi>{title}</bdi>}
      <h1 aria-live="polite">{words}</h1>
      <p>{t("pupil.stay")}</p>
      <footer>
        <HomeButton tone="quiet" />
        <DeviceButtons />
      </footer>
    </main>
  );
}
