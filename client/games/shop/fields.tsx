import "./table/words/add";
import { useState } from "preact/hooks";
import { Cauldron } from "../../art/brewing/Cauldron";
import { Icon } from "../../art/Icon";
import { Dial } from "../../art/timePictures";
import { minutes, t } from "../../locales/words";
import { everyCheckTime, type FactSet, type ShopPlayer, type ShopSettings } from "../../protocol";
import { Button } from "../../ui/controls/Button";
import { Choice, Switch } from "../../ui/controls/fields";
import { FactSetPicker } from "../../ui/facts/FactSetPicker";
import { Drawer } from "../../ui/pieces/Drawer";
import { Sheet } from "../../ui/pieces/Sheet";
import type { OwnProps, SetupProps } from "../game";

const ROUNDS = {
  cauldron: <Cauldron />,
  race: <Icon name="flag" />,
  all_day: <Icon name="moon" />,
  check: <Icon name="tick" />,
};

export function Settings({ setup: { shop }, onChange }: SetupProps) {
  const change = (changes: Partial<ShopSettings>) => onChange({ shop: { ...shop, ...changes } });
  return (
    <>
      <Choice
        label={t("shop.round")}
        value={shop.round}
        options={["cauldron", "race", "check"] as const}
        name={(round) => t(`shop.round.${round}`)}
        picture={(round) => ROUNDS[round]}
        onChange={(round) => change({ round })}
      />
      {shop.round !== "check" && (
        <>
          <Choice
            label={t("setting.minutes")}
            value={shop.minutes}
            options={[1, 3, 5]}
            name={minutes}
            picture={(length) => <Dial share={length / 12} />}
            onChange={(minutes) => change({ minutes })}
          />
          <Sums ticked={shop.ticked} onChange={(ticked) => change({ ticked })} />
        </>
      )}
    </>
  );
}

export function PlayerSettings({ own: { shop }, onChange }: OwnProps) {
  const change = (changes: Partial<ShopPlayer>) => onChange({ shop: { ...shop, ...changes } });
  return (
    <>
      <Sums ticked={shop.ticked} onChange={(ticked) => change({ ticked })} />
      <Drawer title={t("shop.allowances")} picture={<Dial share={0.1} />}>
        <Choice
          label={t("shop.time")}
          value={shop.time}
          options={everyCheckTime}
          name={(time) => t(`shop.time.${time}`)}
          onChange={(time) => change({ time })}
        />
        <Switch
          label={t("shop.waits")}
          value={shop.waits}
          onChange={(waits) => change({ waits })}
        />
      </Drawer>
    </>
  );
}

function Sums(props: {
  ticked: readonly FactSet[];
  onChange: (ticked: readonly FactSet[]) => void;
}) {
  const count = props.ticked.length;
  return (
    <Drawer
      title={t("setting.ticked")}
      picture={<Icon name="plus" />}
      summary={count ? t("shop.ticked", { count }) : t("shop.own_level")}
    >
      <FactSetPicker value={props.ticked} onChange={props.onChange} />
    </Drawer>
  );
}

/** A teacher keeps the whole class to some kinds of sum. */
export function ClassTicks(props: {
  before?: readonly FactSet[];
  onChoose: (ticked: readonly FactSet[]) => void;
}) {
  const [ticked, setTicked] = useState<readonly FactSet[]>();

  function choose() {
    if (ticked) props.onChoose(ticked);
    setTicked(undefined);
  }

  return (
    <>
      <Button icon="tick" onPress={() => setTicked(props.before ?? [])}>
        {t("shop.tick")}
      </Button>
      {ticked && (
        <Sheet
          title={t("shop.tick")}
          onClose={() => setTicked(undefined)}
          foot={
            <Button tone="green" off={ticked.length === 0} onPress={choose}>
              {t("shop.tick.use")}
            </Button>
          }
        >
          <FactSetPicker value={ticked} onChange={setTicked} />
        </Sheet>
      )}
    </>
  );
}
