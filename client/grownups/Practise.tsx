import { useState } from "preact/hooks";
import { explain, t } from "../locales/words";
import { changeChild } from "../net/family";
import type { FactSet } from "../protocol";
import { Button } from "../ui/controls/Button";
import { FactSetPicker } from "../ui/facts/FactSetPicker";
import { Sheet } from "../ui/pieces/Sheet";

export function Practise(props: {
  child: number;
  ticked: readonly FactSet[];
  onClose: () => void;
}) {
  const [practise, setPractise] = useState(props.ticked);
  const [trouble, setTrouble] = useState("");

  async function save() {
    const answer = await changeChild(props.child, { practise });
    if (answer.trouble) setTrouble(explain(answer.trouble));
    else props.onClose();
  }

  return (
    <Sheet title={t("grown.practise")} onClose={props.onClose}>
      <div class="grown-form">
        <p>{t("grown.practise.about")}</p>
        <FactSetPicker value={practise} onChange={setPractise} />
        <p role="alert">{trouble}</p>
        <Button class="always-in-sight" tone="green" icon="tick" onPress={save}>
          {t("grown.save")}
        </Button>
      </div>
    </Sheet>
  );
}
