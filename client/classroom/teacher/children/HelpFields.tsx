import { NumerusOwnFields } from "../../../games/numerus/fields";
import { WhotzHelpFields } from "../../../games/whotz/lobby/OwnFields";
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
      <h3>{t("home.numerus")}</h3>
      <NumerusOwnFields
        own={own.numerus}
        fast
        onChange={(numerus) => onChange({ own: { ...own, numerus } })}
      />
      <h3>{t("home.whotz")}</h3>
      <WhotzHelpFields own={own.whotz} onChange={(whotz) => onChange({ own: { ...own, whotz } })} />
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
