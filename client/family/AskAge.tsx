import { t } from "../locales/words";
import { changeChild } from "../net/family";
import { AgePicker } from "../ui/controls/AgePicker";
import { Sheet } from "../ui/pieces/Sheet";

/** For a child who came by a game that had no use for their age. */
export function AskAge(props: { child: number; onAnswered: () => void; onClose: () => void }) {
  async function choose(age: number) {
    await changeChild(props.child, { age });
    props.onClose();
    props.onAnswered();
  }
  return (
    <Sheet title={t("age.ask")} onClose={props.onClose}>
      <AgePicker onChoose={choose} />
    </Sheet>
  );
}
