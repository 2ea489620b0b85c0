// Leading a parent to the home screen and to the family's file, before a browser forgets the site.
import { Icon } from "../art/Icon";
import { t } from "../locales/words";
import { Button } from "../ui/controls/Button";
import { Sheet } from "../ui/pieces/Sheet";
import { goTo } from "../ui/place";
import { isInSafariTab, isOnHomeScreen } from "./safari";
import { useSiteState } from "./state";

export function Keeping({ onClose }: { onClose: () => void }) {
  const { worksOffline } = useSiteState();
  const offline = worksOffline ? "ready" : "serviceWorker" in navigator ? "coming" : "never";
  return (
    <Sheet title={t("site.keep")} onClose={onClose}>
      <div class="site-sheet">
        <p role="status" class="site-offline" data-ready={worksOffline || undefined}>
          <Icon name={worksOffline ? "tick" : "clock"} />
          {t(`site.offline.${offline}`)}
        </p>
        {isInSafariTab() ? (
          <>
            <p>{t("site.safari")}</p>
            <ol>
              <li>{t("site.safari.save")}</li>
              <li>{t("site.safari.add")}</li>
              <li>{t("site.safari.open")}</li>
            </ol>
          </>
        ) : (
          <>
            {!isOnHomeScreen() && <p>{t("site.install")}</p>}
            <p>{t("site.save")}</p>
          </>
        )}
        <Button tone="gold" icon="chart" onPress={() => goTo("?family")}>
          {t("family.grown_ups")}
        </Button>
      </div>
    </Sheet>
  );
}
