import { useState } from "preact/hooks";
import { Figure } from "../art/creatures/Figure";
import { Icon } from "../art/Icon";
import { t } from "../locales/words";
import type { Face } from "../net/family";
import { type Creature, GUESTS, MOST_COMPANIONS } from "../protocol";
import { Button } from "../ui/controls/Button";
import { tintOf } from "../ui/tint";
import { FigureSheet } from "./FigureSheet";
import type { Company } from "./journey";

type Looks = { creature: Creature };

function grownUpAmong(children: readonly Looks[]): Looks {
  return {
    creature:
      GUESTS.find((guest) => children.every(({ creature }) => creature !== guest)) ?? "lion",
  };
}

export function creaturesIn(company: Company, others: readonly Face[], child: Looks) {
  const children = others.filter(({ id }) => company.children.includes(id));
  const figures = children.map(({ creature, hat }) => ({ creature, hat }));
  return company.grownUp ? [...figures, grownUpAmong([child, ...children])] : figures;
}

interface Props {
  child: Looks;
  others: readonly Face[];
  company: Company;
  onChange: (company: Company) => void;
}

/** Who plays the next levels too, on this device. */
export function Companions({ child, others, company, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const { children, grownUp } = company;
  const full = children.length + Number(grownUp) >= MOST_COMPANIONS;
  const close = () => setOpen(false);
  const choices = [
    ...others.map(({ id, name, creature, hat }) => {
      const chosen = children.includes(id);
      const after = chosen ? children.filter((each) => each !== id) : [...children, id];
      return { name, looks: { creature, hat }, chosen, after: { grownUp, children: after } };
    }),
    {
      name: t("path.grown_up"),
      looks: grownUpAmong([child, ...others.filter(({ id }) => children.includes(id))]),
      chosen: grownUp,
      after: { children, grownUp: !grownUp },
    },
  ];
  return (
    <>
      <Button
        icon="people"
        tone={grownUp || children.length ? "gold" : "plain"}
        label={t("path.company")}
        onPress={() => setOpen(true)}
      />
      {open && (
        <FigureSheet title={t("path.company")} onClose={close}>
          {choices.map(({ name, looks, chosen, after }, nth) => (
            <Button
              key={nth}
              tone="bare"
              pressed={chosen}
              off={full && !chosen}
              onPress={() => onChange(after)}
            >
              <span data-tint={tintOf(nth + 1)}>
                <Figure {...looks} mood={chosen ? "cheering" : "resting"} />
              </span>
              <bdi translate={false}>{name}</bdi>
              {chosen && <Icon name="tick" />}
            </Button>
          ))}
        </FigureSheet>
      )}
    </>
  );
}
