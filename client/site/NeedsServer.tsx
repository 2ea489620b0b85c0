import "./site.css";
import { t } from "../locales/words";
import { built } from "./state";

/** Stands in for whatever takes a second device. */
export function NeedsServer() {
  return (
    <div class="needs-server">
      <p>{t("site.needs_server")}</p>
      <ServerCommand />
    </div>
  );
}

/** The site holds the package too, so a server takes no clone and no build. */
export function ServerCommand() {
  return (
    <code class="server-command" translate={false}>
      uvx --from {new URL(built("wheel"), location.href).href} numberplay serve
    </code>
  );
}
