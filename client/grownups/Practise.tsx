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

  const foot = (
    <>
      <p role="alert">{trouble}</p>
      <Button tone="green" icon="tick" onPress={save}>
        {t("grown.save")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("grown.practise")} onClose={props.onClose} foot={foot}>
      <p>{t("grown.practise.about")}</p>
      <FactSetPicker value={practise} onChange={setPractise} />
    </Sheet>
  );
}
