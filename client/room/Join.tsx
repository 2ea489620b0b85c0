import "./Join.css";
import { useState } from "preact/hooks";
import { t } from "../locales/words";
import { childrenHere, joinAs, joinAsNew, useChildren } from "../net/family";
import { useSession } from "../net/session";
import { type Creature, everyCreature, type Join, type RoomView } from "../protocol";
import { Button } from "../ui/controls/Button";
import { CreaturePicker } from "../ui/controls/CreaturePicker";
import { DeviceButtons } from "../ui/controls/DeviceButtons";
import { Switch } from "../ui/controls/fields";
import { NameBox } from "../ui/controls/NameBox";
import { useReadAloud } from "../ui/device/speech";
import { useOneAtATime } from "../ui/oneAtATime";
import { Avatar } from "../ui/pieces/Avatar";
import { goTo, roomQuery } from "../ui/place";

/** How to seat each of this family's children who is not at this device now. */
export function rememberedPlayers({ players, device }: RoomView): Join[] {
  const seated = players.flatMap((each) =>
    each.left || each.device !== device ? [] : [each.child],
  );
  return childrenHere()
    .filter(({ id }) => !seated.includes(id))
    .map(joinAs);
}

/** What a guest sees first. */
export function JoinPage() {
  const { view } = useSession();
  return (
    <main class="join-page">
      <div class="paper">
        <h1>{t("join.title")}</h1>
        <JoinForm />
      </div>
      <footer>
        <DeviceButtons />
        <Button tone="quiet" icon="screen" onPress={() => goTo(roomQuery(view.code, true))}>
          {t("join.watch")}
        </Button>
        {view.players.length > 0 && <p>{t("join.moving", { number: view.device ?? 0 })}</p>}
      </footer>
    </main>
  );
}

export function JoinForm({ onJoined }: { onJoined?: () => void }) {
  const { view, send } = useSession();
  const [name, setName] = useState("");
  const [picked, setCreature] = useState<Creature>();
  const [grownUp, setGrownUp] = useState(false);
  const taken = [...view.players, ...useChildren()].map((each) => each.creature);
  const creature = picked ?? everyCreature.find((each) => !taken.includes(each)) ?? "fox";
  // A child who cannot write goes by their creature's name.
  const creatureName = t(`creature.${creature}`);
  useReadAloud(`${t("join.title")}\n${t("join.creature")}`);
  const offered = rememberedPlayers(view);

  const join = useOneAtATime(async (command: Join) => {
    if (await send(command)) onJoined?.();
  });

  /** A child who types their name again is not made a second time. */
  function asTyped(): Join {
    const called = name.trim() || creatureName;
    const same = offered.find(
      (each) =>
        each.name.toLowerCase() === called.toLowerCase() &&
        (picked ?? each.creature) === each.creature,
    );
    return same ?? joinAsNew(called, creature, grownUp);
  }

  return (
    <form
      class="join-form"
      onSubmit={(event) => {
        event.preventDefault();
        join(asTyped());
      }}
    >
      {offered.length > 0 && (
        <div class="known-players">
          {offered.map((player) => (
            <Button
              key={player.child?.id}
              label={t("join.again", { name: player.name })}
              onPress={() => join(player)}
            >
              <Avatar creature={player.creature} />
              <bdi translate={false}>{player.name}</bdi>
            </Button>
          ))}
        </div>
      )}
      <NameBox class="join-name" value={name} placeholder={creatureName} onChange={setName} />
      <CreaturePicker value={creature} onChange={setCreature} />
      <Switch label={t("join.grown_up")} value={grownUp} onChange={setGrownUp} />
      <Button submits big tone="green" icon="tick">
        {t("join.go")}
      </Button>
    </form>
  );
}
