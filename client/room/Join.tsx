import "./Join.css";
import { useState } from "preact/hooks";
import { t } from "../locales/words";
import { type KnownPlayer, recall, remember } from "../net/memory";
import { useSession } from "../net/session";
import { type Creature, everyCreature, type RoomView } from "../protocol";
import { Button } from "../ui/controls/Button";
import { CreaturePicker } from "../ui/controls/CreaturePicker";
import { DeviceButtons } from "../ui/controls/DeviceButtons";
import { useReadAloud } from "../ui/device/speech";
import { Avatar } from "../ui/pieces/Avatar";
import { goTo, roomQuery } from "../ui/place";

const PLAYERS_REMEMBERED = 6;

/** Those who have played on this device before, and are not in the room now. */
export function rememberedPlayers({ players }: RoomView): KnownPlayer[] {
  const known = recall("players") ?? [];
  return known.filter((each) => players.every(({ name, left }) => left || name !== each.name));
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
  const [known, setKnown] = useState(recall("players") ?? []);
  const [name, setName] = useState("");
  const [creature, setCreature] = useState<Creature>(
    everyCreature.find((each) => view.players.every((player) => player.creature !== each)) ?? "fox",
  );
  // A child who cannot write goes by their creature's name.
  const creatureName = t(`creature.${creature}`);
  useReadAloud(`${t("join.title")}\n${t("join.creature")}`);
  const offered = rememberedPlayers(view);

  async function join(player: KnownPlayer) {
    if (!(await send({ type: "Join", ...player }))) return;
    const others = known.filter((each) => each.name !== player.name);
    remember("players", [...others, player].slice(-PLAYERS_REMEMBERED));
    onJoined?.();
  }

  function forget() {
    remember("players", []);
    setKnown([]);
  }

  return (
    <form
      class="join-form"
      onSubmit={(event) => {
        event.preventDefault();
        join({ name: name.trim() || creatureName, creature });
      }}
    >
      {offered.length > 0 && (
        <div class="known-players">
          {offered.map((player) => (
            <Button
              key={player.name}
              label={t("join.again", { name: player.name })}
              onPress={() => join(player)}
            >
              <Avatar creature={player.creature} />
              <bdi translate={false}>{player.name}</bdi>
            </Button>
          ))}
          <Button tone="quiet" icon="close" label={t("join.forget")} onPress={forget} />
        </div>
      )}
      <label class="join-name">
        {t("join.name")}
        <input
          class="text-box"
          value={name}
          placeholder={creatureName}
          onInput={(event) => setName(event.currentTarget.value)}
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
        />
      </label>
      <CreaturePicker value={creature} onChange={setCreature} />
      <Button submits big tone="green" icon="tick">
        {t("join.go")}
      </Button>
    </form>
  );
}
