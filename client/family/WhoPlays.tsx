import { t } from "../locales/words";
import type { Face } from "../net/family";
import { useReadAloud } from "../ui/device/speech";
import { Sheet } from "../ui/pieces/Sheet";
import { ChildList } from "./Children";

/** With null for somebody who has not played here before. */
export function WhoPlays(props: { onChoose: (child: Face | null) => void; onClose: () => void }) {
  useReadAloud(t("join.title"));
  return (
    <Sheet title={t("join.title")} onClose={props.onClose}>
      <ChildList onChoose={props.onChoose} />
    </Sheet>
  );
}
