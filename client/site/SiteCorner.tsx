// What the site's home page has where a server's takes a room's code.
import "./site.css";
import { useState } from "preact/hooks";
import { t } from "../locales/words";
import { Button } from "../ui/controls/Button";
import { InSheet, later } from "../ui/loading/later";
import { Sheet } from "../ui/pieces/Sheet";
import { NeedsServer } from "./NeedsServer";
import { isInSafariTab } from "./safari";

const Keeping = later(async () => (await import("./Keeping")).Keeping, InSheet);

export function SiteCorner() {
  const [open, setOpen] = useState<"keeping" | "server">();
  const close = () => setOpen(undefined);
  return (
    <div class="site-corner">
      <Button
        tone={isInSafariTab() ? "gold" : "quiet"}
        icon="home"
        onPress={() => setOpen("keeping")}
      >
        {t("site.keep")}
      </Button>
      <Button tone="quiet" icon="people" onPress={() => setOpen("server")}>
        {t("site.several")}
      </Button>
      {open === "keeping" && <Keeping onClose={close} />}
      {open === "server" && (
        <Sheet title={t("site.several")} onClose={close}>
          <NeedsServer />
        </Sheet>
      )}
    </div>
  );
}
