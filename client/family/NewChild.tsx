import "./NewChild.css";
import { useState } from "preact/hooks";
import { Figure } from "../art/creatures/Figure";
import { explain, t } from "../locales/words";
import { changeFamily, childrenHere, newChildId, utcOffset } from "../net/family";
import { recall } from "../net/memory";
import { BOT_FACES, type Creature, everyCreature } from "../protocol";
import { AgePicker } from "../ui/controls/AgePicker";
import { Button } from "../ui/controls/Button";
import { NameBox } from "../ui/controls/NameBox";
import { Notice, useNotice } from "../ui/pieces/Notice";
import { Sheet } from "../ui/pieces/Sheet";
import { tintOf } from "../ui/tint";

/** Unlike a brother's, a sister's or the first rival's. */
function freeCreatures(): Creature[] {
  const taken = [BOT_FACES.easy, ...childrenHere().map((each) => each.creature)];
  const free = everyCreature.filter((each) => !taken.includes(each));
  return free.length > 0 ? free : [...everyCreature];
}

/** A creature has hatched. One tap on a cake is all that it needs, and the rest can wait. */
export function NewChild(props: { onMade: (child: number) => void; onClose: () => void }) {
  const [id] = useState(newChildId);
  const [free] = useState(freeCreatures);
  const [nth, setNth] = useState(0);
  const [typed, setTyped] = useState("");
  const [told, tell] = useNotice();
  const creature = free[nth % free.length] as Creature;
  const creatureName = t(`creature.${creature}`);

  async function make(age: number) {
    const { trouble } = await changeFamily("children", {
      id,
      name: typed.trim() || creatureName,
      creature,
      changes: { age, read_aloud: recall("readAloud") ?? false },
      utc_offset_min: utcOffset(),
    });
    if (trouble) return tell(explain(trouble));
    props.onClose();
    props.onMade(id);
  }

  return (
    <Sheet title={t("age.ask")} onClose={props.onClose}>
      <div class="hatched" data-tint={tintOf(childrenHere().length)}>
        <Figure key={creature} creature={creature} mood="waving" />
        <NameBox value={typed} placeholder={creatureName} onChange={setTyped} />
        <Button icon="again" label={t("family.other_creature")} onPress={() => setNth(nth + 1)} />
      </div>
      <AgePicker onChoose={make} />
      <Notice told={told} />
    </Sheet>
  );
}
