import "../ui/loading/Doorstep.css";
import { Cauldron } from "../art/brewing/Cauldron";
import { Scene } from "../art/Scene";
import { t } from "../locales/words";
import { Button } from "../ui/controls/Button";
import { goTo } from "../ui/place";
import { NeedsServer } from "./NeedsServer";

/** For an address that leads to a class with tablets. */
export function ServerOnly() {
  return (
    <Scene>
      <main class="doorstep">
        <Cauldron />
        <h1>{t("site.several")}</h1>
        <NeedsServer />
        <Button icon="home" onPress={() => goTo("")}>
          {t("home.go")}
        </Button>
      </main>
    </Scene>
  );
}
