import { Scene } from "../art/Scene";
import { t } from "../locales/words";
import { Doorstep } from "../ui/loading/Doorstep";
import { ServerCommand } from "./NeedsServer";

/** For an address that leads to a class with tablets. */
export function ServerOnly() {
  return (
    <Scene>
      <Doorstep words={t("site.several")} advice={t("site.needs_server")}>
        <ServerCommand />
      </Doorstep>
    </Scene>
  );
}
