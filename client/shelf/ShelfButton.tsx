import { useState } from "preact/hooks";
import { t } from "../locales/words";
import { Button } from "../ui/controls/Button";
import { InSheet, later } from "../ui/loading/later";

const Shelves = later(async () => (await import("./Shelves")).Shelves, InSheet);

/** It opens at this child's shelf. Among pictures, it has no word. */
export function ShelfButton({ child, wordless }: { child?: number; wordless?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="potion" label={t("shelf.open")} onPress={() => setOpen(true)}>
        {!wordless && t("shelf.open")}
      </Button>
      {open && <Shelves child={child} onClose={() => setOpen(false)} />}
    </>
  );
}
