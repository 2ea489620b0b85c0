import { t } from "../../../locales/words";
import type { Child } from "../../../protocol";
import { Button, SureButton } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/pieces/Sheet";
import { ChildSeat } from "../lesson/ChildSeat";
import { useDraft, useTeacherSession } from "../session";
import { TextField } from "../TextField";
import { HelpFields } from "./HelpFields";

export function ChildSheet({ id, onClose }: { id: number; onClose: () => void }) {
  const { view, pending, send } = useTeacherSession();
  const saved = view.children.find((each) => each.id === id);
  const [typed, setTyped] = useDraft(`child ${id}`, saved?.name ?? "");
  if (!saved) return null;
  const child = pending.reduce<Child>(
    (newest, each) => (each.type === "EditChild" && each.child === id ? { ...each, id } : newest),
    saved,
  );

  function change(changes: Partial<Child>) {
    const { name, creature, own, read_aloud } = { ...child, ...changes };
    return send({ type: "EditChild", child: id, name, creature, own, read_aloud });
  }

  return (
    <Sheet title={saved.name} onClose={onClose}>
      {view.tables.length > 0 && <ChildSeat id={id} onDone={onClose} />}
      <HelpFields child={child} onChange={change} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          change({ name: typed });
        }}
      >
        <TextField label={t("teach.child_name")} value={typed} onInput={setTyped}>
          <Button submits off={typed.trim() === saved.name}>
            {t("teach.rename")}
          </Button>
        </TextField>
      </form>
      <SureButton
        label={t("teach.delete_child")}
        sure={t("teach.delete_child_sure", { name: saved.name })}
        onPress={() => send({ type: "DeleteChild", child: id })}
      />
    </Sheet>
  );
}
