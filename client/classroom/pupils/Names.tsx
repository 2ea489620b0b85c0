import "./Names.css";
import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { LearnButton } from "../../learning/LearnButton";
import { listed, t } from "../../locales/words";
import type { ClassAsk, NameTag, PupilView } from "../../protocol";
import { Button, TapGuard } from "../../ui/controls/Button";
import { DeviceButtons } from "../../ui/controls/DeviceButtons";
import { say, useReadAloud } from "../../ui/device/speech";
import { Avatar } from "../../ui/pieces/Avatar";
import { Sheet } from "../../ui/pieces/Sheet";
import type { ClassLink } from "../link";
import { byName, tableName } from "../wording";
import { Leave } from "./Leave";

interface Props {
  link: ClassLink<PupilView>;
  view: PupilView;
  onChoosing: (choosing: boolean) => void;
}

export function Names({ link, view, onChoosing }: Props) {
  const [doubted, setDoubted] = useState<NameTag | null>(null);
  const names = byName(view.names).map((tag) => link.pending.reduce(asIfDone, tag));
  const here = names.filter((tag) => tag.where === "here");
  const started = view.stage !== "gathering";
  const match = view.table?.room.match;
  const benched = (tag: NameTag) =>
    match && !match.standings.ending && !match.lineup.includes(tag.id);
  const seated = view.table?.room.players.map(({ id }) => id) ?? [];
  const late = view.names
    .filter((tag) => tag.where === "here" && seated.includes(tag.id) && benched(tag))
    .map(({ name }) => name);
  const prompt = t(here.length ? "pupil.anyone_else" : "pupil.tap_name");
  useReadAloud(prompt);

  function change(type: "TapName" | "TakeOut", tag: NameTag) {
    if (type === "TapName") say(tag.name);
    setDoubted(null);
    onChoosing(started);
    link.send({ type, child: tag.id });
  }

  function press(tag: NameTag) {
    if (tag.where === "dropped") setDoubted(tag);
    else change(tag.where === "here" ? "TakeOut" : "TapName", tag);
  }

  async function ready() {
    if (await link.send({ type: "TabletReady" })) onChoosing(false);
  }

  return (
    <main class="names">
      <header>
        <h1 aria-live="polite">{prompt}</h1>
        {view.game && !started && <LearnButton game={view.game} />}
        <Leave />
        <DeviceButtons />
      </header>
      <ul class="name-tags">
        {names.map((tag) => (
          <li key={tag.id} data-where={tag.where}>
            <TapGuard subject={tag.where}>
              <Button tone="bare" pressed={tag.where === "here"} onPress={() => press(tag)}>
                <Avatar creature={tag.creature} />
                <bdi>{tag.name}</bdi>
                {tag.where === "here" && <Icon name="tick" />}
                {tag.where === "elsewhere" && <span class="spoken">{t("pupil.elsewhere")}</span>}
              </Button>
            </TapGuard>
          </li>
        ))}
      </ul>
      <footer class="paper">
        {here.length === 0 && <p>{t(names.length ? "pupil.sharing" : "pupil.no_names")}</p>}
        <div class="names-here">
          {here.map((tag) => (
            <Button
              key={tag.id}
              label={t("pupil.undo", { name: tag.name })}
              onPress={() => change("TakeOut", tag)}
            >
              <Avatar creature={tag.creature} />
              <bdi>{tag.name}</bdi>
              <Icon name="close" />
            </Button>
          ))}
        </div>
        {late.length > 0 && view.stage === "playing" && (
          <p>{t("pupil.next_game", { names: listed(late) })}</p>
        )}
        {here.length > 0 &&
          (started && (!view.table || match || view.joining) ? (
            <Button big tone="green" icon="play" onPress={ready}>
              {t("pupil.ready")}
            </Button>
          ) : (
            <p role="status">
              {view.table && <b>{tableName(view.table.number)}</b>}
              {t(view.stage === "last_round" ? "pupil.time_up" : "pupil.wait")}
            </p>
          ))}
      </footer>
      {doubted && (
        <Sheet title={t("pupil.are_you", { name: doubted.name })} onClose={() => setDoubted(null)}>
          <p>{t("pupil.was_elsewhere", { name: doubted.name })}</p>
          <Button big tone="green" onPress={() => change("TapName", doubted)}>
            <Avatar creature={doubted.creature} />
            {t("pupil.thats_me")}
          </Button>
        </Sheet>
      )}
    </main>
  );
}

function asIfDone(tag: NameTag, command: ClassAsk): NameTag {
  if (!("child" in command) || command.child !== tag.id || tag.where === "elsewhere") return tag;
  return { ...tag, where: command.type === "TapName" ? "here" : "free" };
}
