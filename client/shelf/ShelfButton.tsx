import { useState } from "preact/hooks";
import { t } from "../locales/words";
import { Button } from "../ui/controls/Button";
import { InSheet, later } from "../ui/loading/later";

const Shelves = later(async () => (await import("./Shelves")).Shelves, InSheet);

export function ShelfButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="potion" onPress={() => setOpen(true)}>
        {t("shelf.open")}
      </Button>
      {open && <Shelves onClose={() => setOpen(false)} />}
    </>
  );
}
