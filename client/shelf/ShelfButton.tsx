import { useState } from "preact/hooks";
import { t } from "../locales/words";
import { InSheet, later } from "../screens/later";
import { Button } from "../ui/controls/Button";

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
