import "./FigureSheet.css";
import { t } from "../locales/words";
import { Button } from "../ui/controls/Button";
import type { DialogProps } from "../ui/pieces/Dialog";
import { Sheet } from "../ui/pieces/Sheet";

/** Figures to choose among, and a tick to finish. */
export function FigureSheet({ title, onClose, children }: DialogProps) {
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="choosing">{children}</div>
      <Button big tone="green" icon="tick" label={t("path.done")} onPress={onClose} />
    </Sheet>
  );
}
