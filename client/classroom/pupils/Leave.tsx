import { useState } from "preact/hooks";
import { t } from "../../locales/words";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/pieces/Sheet";
import { goTo } from "../../ui/place";

/** The way home from a lesson. It asks, so that no child strays out of one by a slip. */
export function Leave({ named }: { named?: boolean }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        tone={named ? "plain" : "quiet"}
        icon="home"
        label={t("home.go")}
        onPress={() => setAsking(true)}
      >
        {named && t("home.go")}
      </Button>
      {asking && (
        <Sheet title={t("pupil.leave")} onClose={() => setAsking(false)}>
          <Button big tone="gold" icon="home" onPress={() => goTo("")}>
            {t("pupil.leave_sure")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
