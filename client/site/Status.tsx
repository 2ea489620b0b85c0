// What the site says over any screen: that Python is on its way, or what went wrong.
import "./site.css";
import { useEffect } from "preact/hooks";
import { Cauldron } from "../art/brewing/Cauldron";
import { useLanguage } from "../locales/choice";
import { t } from "../locales/words";
import { Button } from "../ui/controls/Button";
import { TryAgain } from "../ui/loading/later";
import { Sheet } from "../ui/pieces/Sheet";
import { goTo } from "../ui/place";
import { ServerCommand } from "./NeedsServer";
import { change, type Mishap, useSiteState } from "./state";

/** The rest of the bar is for starting what has arrived. */
const FOR_DOWNLOAD = 90;

export function Status() {
  useLanguage();
  const { loading, arrived, mishap } = useSiteState();
  if (mishap) return <Trouble mishap={mishap} />;
  if (!loading) return null;
  return (
    <aside class="site-loading" aria-label={t("site.loading")}>
      <Cauldron brew="green" />
      <progress aria-label={t("site.loading")} max={100} value={arrived * FOR_DOWNLOAD} />
    </aside>
  );
}

function Trouble({ mishap }: { mishap: Mishap }) {
  useEffect(() => {
    if (mishap !== "download") return;
    const again = () => location.reload();
    addEventListener("online", again);
    return () => removeEventListener("online", again);
  }, [mishap]);

  function close() {
    change({ mishap: null });
    if (mishap === "elsewhere") goTo("");
  }

  return (
    <Sheet title={t(`site.${mishap}`)} onClose={close}>
      <div class="site-sheet">
        <p role="alert">{t(`site.${mishap}.advice`)}</p>
        {mishap === "browser" && <ServerCommand />}
        {(mishap === "download" || mishap === "fault" || mishap === "blocked") && <TryAgain />}
        {mishap === "elsewhere" && (
          <Button tone="green" icon="play" onPress={() => location.reload()}>
            {t("site.elsewhere.here")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
