import "./CreaturePicker.css";
import { CreatureArt, SPECIES } from "../../art/creatures/CreatureArt";
import { t } from "../../locales/words";
import { type Creature, everyCreature } from "../../protocol";
import { playSound } from "../device/sound";

export function CreaturePicker(props: { value: Creature; onChange: (creature: Creature) => void }) {
  function choose(creature: Creature) {
    playSound("giggle", SPECIES[creature].pitch);
    props.onChange(creature);
  }
  return (
    <fieldset class="creatures">
      <legend>{t("join.creature")}</legend>
      <div>
        {everyCreature.map((each) => (
          <label key={each} data-chosen={each === props.value || undefined}>
            <CreatureArt creature={each} beaming={each === props.value} />
            <input
              type="radio"
              class="cover-input"
              name="creature"
              aria-label={t(`creature.${each}`)}
              checked={each === props.value}
              onChange={() => choose(each)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
