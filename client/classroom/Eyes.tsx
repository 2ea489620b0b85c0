import "./Eyes.css";
import type { ComponentChildren } from "preact";
import { CreatureArt } from "../art/creatures/CreatureArt";
import { t } from "../locales/words";
import { useReadAloud } from "../ui/device/speech";

/** "Eyes on me": it takes the place of everything else, so that there is nothing to look at. */
export function Eyes({ children }: { children?: ComponentChildren }) {
  useReadAloud(t("class.eyes"));
  return (
    <main class="eyes">
      <span>
        <CreatureArt creature="owl" />
      </span>
      <h1 aria-live="assertive">{t("class.eyes")}</h1>
      <p>{t("class.eyes.about")}</p>
      {children}
    </main>
  );
}
