import { Fragment } from "preact";
import { everyGame } from "../../../games/catalogue";
import { t } from "../../../locales/words";
import { type Child, everyCreature } from "../../../protocol";
import { Select, Switch } from "../../../ui/controls/fields";

interface Props {
  child: Child;
  onChange: (changes: Partial<Child>) => void;
}

/** One child's level, helps and time limits. They are kept from lesson to lesson. */
export function HelpFields({ child, onChange }: Props) {
  const { own } = child;
  return (
    <>
      {everyGame.map(({ name, lesson }) => (
        <Fragment key={name}>
          <h3>{t(`home.${name}`)}</h3>
          <lesson.ChildSettings
            own={own}
            onChange={(changes) => onChange({ own: { ...own, ...changes } })}
          />
        </Fragment>
      ))}
      <h3>{t("teach.both_games")}</h3>
      <Switch
        label={t("teach.read_aloud")}
        value={child.read_aloud}
        onChange={(read_aloud) => onChange({ read_aloud })}
      />
      <Select
        label={t("teach.creature")}
        value={child.creature}
        options={everyCreature}
        name={(creature) => t(`creature.${creature}`)}
        onChange={(creature) => onChange({ creature })}
      />
    </>
  );
}
