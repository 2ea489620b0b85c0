import "./Doorstep.css";
import type { ComponentChildren } from "preact";
import { Cauldron } from "../../art/brewing/Cauldron";
import { t } from "../../locales/words";
import { Button } from "../controls/Button";
import { useReadAloud } from "../device/speech";
import { goTo } from "../place";

interface Props {
  words: string;
  /** For a grown-up, so it is not read aloud. */
  advice?: string;
  /** Held back for a moment, so that a short wait shows nothing. */
  waiting?: boolean;
  /** What to do about it, beside the way home. */
  children?: ComponentChildren;
}

/** A whole screen that says what is happening while there is nothing else to show. */
export function Doorstep({ words, advice, waiting, children }: Props) {
  useReadAloud(waiting ? null : words);
  return (
    <main class="doorstep" data-waiting={waiting || undefined}>
      <Cauldron />
      <h1 aria-live="polite">{words}</h1>
      {advice && <p role="status">{advice}</p>}
      <footer>
        {children}
        <Button icon="home" onPress={() => goTo("")}>
          {t("home.go")}
        </Button>
      </footer>
    </main>
  );
}
