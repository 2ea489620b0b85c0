import { useState } from "preact/hooks";
import { explain, t } from "../locales/words";
import type { Answer } from "../net/api";
import { changeChild, changeFamily, type Face, useChildren } from "../net/family";
import type { ChildChanges } from "../protocol";
import { range } from "../range";
import { Button, SureButton } from "../ui/controls/Button";
import { CreaturePicker } from "../ui/controls/CreaturePicker";
import { Select, Switch } from "../ui/controls/fields";
import { NameBox } from "../ui/controls/NameBox";
import { Avatar } from "../ui/pieces/Avatar";
import { Drawer } from "../ui/pieces/Drawer";
import { Sheet } from "../ui/pieces/Sheet";

const AGES = range(3, 13);

export function EditChild({ child, onClose }: { child: Face; onClose: () => void }) {
  const others = useChildren().filter(({ id }) => id !== child.id);
  const [changes, setChanges] = useState<ChildChanges>({});
  const [twin, setTwin] = useState<number | null>(null);
  const [trouble, setTrouble] = useState("");
  const change = (more: ChildChanges) => setChanges({ ...changes, ...more });
  const creature = changes.creature ?? child.creature;
  const { name } = child;

  async function finish(request: Promise<Answer<unknown>>) {
    const answer = await request;
    if (answer.trouble) setTrouble(explain(answer.trouble));
    else onClose();
  }

  return (
    <Sheet title={name} onClose={onClose}>
      <form
        class="grown-form"
        onSubmit={(event) => {
          event.preventDefault();
          finish(changeChild(child.id, changes));
        }}
      >
        <NameBox
          class="field"
          value={changes.name ?? name}
          onChange={(typed) => change({ name: typed })}
        />
        <Select
          label={t("grown.age")}
          value={changes.age ?? child.age}
          options={AGES}
          name={(age) => (age === null ? t("grown.age.unknown") : t("age.years", { count: age }))}
          onChange={(age) => change({ age })}
        />
        <Switch
          label={t("device.read_aloud")}
          value={changes.read_aloud ?? child.read_aloud}
          onChange={(read_aloud) => change({ read_aloud })}
        />
        <Switch
          label={t("grown.is_grown_up")}
          value={changes.grown_up ?? child.grown_up}
          onChange={(grown_up) => change({ grown_up })}
        />
        <Drawer title={t(`creature.${creature}`)} picture={<Avatar creature={creature} />}>
          <CreaturePicker value={creature} onChange={(picked) => change({ creature: picked })} />
        </Drawer>
        <p role="alert">{trouble}</p>
        <Button submits tone="green" icon="tick">
          {t("grown.save")}
        </Button>
      </form>
      <div class="grown-form grown-risky">
        {others.length > 0 && (
          <Select
            label={t("grown.merge.with")}
            value={twin}
            options={[null, ...others.map(({ id }) => id)]}
            name={(id) => others.find((each) => each.id === id)?.name ?? t("grown.merge.nobody")}
            onChange={setTwin}
          />
        )}
        {twin !== null && (
          <SureButton
            label={t("grown.merge", { name })}
            sure={t("grown.merge.sure")}
            onPress={() => finish(changeFamily("merge", { kept: child.id, other: twin }))}
          />
        )}
        <SureButton
          label={t("grown.delete", { name })}
          sure={t("grown.delete.sure")}
          onPress={() => finish(changeFamily("forget", { child: child.id }))}
        />
      </div>
    </Sheet>
  );
}
