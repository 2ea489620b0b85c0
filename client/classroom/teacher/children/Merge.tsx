import { useState } from "preact/hooks";
import { t } from "../../../locales/words";
import { SureButton } from "../../../ui/controls/Button";
import { Select } from "../../../ui/controls/fields";
import { Sheet } from "../../../ui/pieces/Sheet";
import { byName } from "../../wording";
import { useTeacherSession } from "../session";

/** For a child who is in the class twice. */
export function Merge({ onClose }: { onClose: () => void }) {
  const { view, send } = useTeacherSession();
  const [keptId, setKept] = useState(0);
  const [otherId, setOther] = useState(0);
  const find = (id: number) => view.children.find((child) => child.id === id);
  const [kept, other] = [find(keptId), find(otherId)];
  const allBut = (id: number) =>
    byName(view.children)
      .map((child) => child.id)
      .filter((each) => each !== id);
  const name = (id: number) => find(id)?.name ?? t("merge.choose");

  async function merge() {
    if (await send({ type: "MergeChildren", kept: keptId, other: otherId })) onClose();
  }

  return (
    <Sheet title={t("merge.title")} onClose={onClose}>
      <p>{t("merge.about")}</p>
      <Select
        label={t("merge.kept")}
        value={keptId}
        options={allBut(otherId)}
        name={name}
        onChange={setKept}
      />
      <Select
        label={t("merge.other")}
        value={otherId}
        options={allBut(keptId)}
        name={name}
        onChange={setOther}
      />
      {kept && other && (
        <SureButton
          key={`${keptId}/${otherId}`}
          label={t("merge.go")}
          sure={t("merge.sure", { kept: kept.name, other: other.name })}
          onPress={merge}
        />
      )}
    </Sheet>
  );
}
