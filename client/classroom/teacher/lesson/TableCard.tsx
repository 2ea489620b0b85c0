import "./TableCard.css";
import { useState } from "preact/hooks";
import { Icon } from "../../../art/Icon";
import type { MessageId } from "../../../locales/messages";
import { explain, listed, t } from "../../../locales/words";
import type { ClassAsk, LessonView, TableGlance } from "../../../protocol";
import { range } from "../../../range";
import { Button, TapGuard } from "../../../ui/controls/Button";
import { tintOf } from "../../../ui/tint";
import { activityName, tableName } from "../../wording";
import { useTeacherSession } from "../session";
import { ChildChip, DRAGGED_CHILD } from "./ChildChip";

interface Props {
  lesson: LessonView;
  table: TableGlance;
  onOpen: () => void;
  onChild: (child: number) => void;
}

export function TableCard(props: Props) {
  const { lesson, table, onOpen, onChild } = props;
  const need = useNeed(props);
  const { child, send } = useTeacherSession();
  const [aimedAt, setAimedAt] = useState(false);
  const { number, sitters } = table;
  const tablets = range(0, Math.max(...sitters.map(({ tablet }) => tablet)));
  const activity = activityName(table.activity);

  function onDrop(event: DragEvent) {
    event.preventDefault();
    setAimedAt(false);
    const dragged = Number(event.dataTransfer?.getData(DRAGGED_CHILD));
    if (dragged) send({ type: "MoveChild", child: dragged, table: number, with_tablet: false });
  }

  return (
    <section
      class="table-card"
      aria-label={tableName(number)}
      data-tint={tintOf(number - 1)}
      data-aimed-at={aimedAt || undefined}
      onDragOver={(event) => {
        event.preventDefault();
        setAimedAt(true);
      }}
      onDragLeave={() => setAimedAt(false)}
      onDrop={onDrop}
    >
      <h2>
        <Button tone="bare" onPress={onOpen}>
          {tableName(number)}
          <small>{activity !== activityName(lesson.activity) && activity}</small>
          <Icon name="sliders" />
        </Button>
      </h2>
      <div class="tablets">
        {tablets.map((tablet) => (
          <div key={tablet} class="chips">
            {sitters
              .filter((sitter) => sitter.tablet === tablet)
              .map((sitter) => (
                <ChildChip
                  key={sitter.child}
                  child={child(sitter.child)}
                  standing={sitter.standing}
                  awaited={sitter.awaited}
                  onPress={() => onChild(sitter.child)}
                />
              ))}
          </div>
        ))}
      </div>
      {need ? <NeedNote need={need} /> : <CalmNote lesson={lesson} table={table} />}
    </section>
  );
}

function CalmNote({ lesson, table }: Pick<Props, "lesson" | "table">) {
  const { child } = useTeacherSession();
  const [one, other] = table.teams.map((team) => listed(team.map((id) => child(id).name)));
  const teams = one && other && t("teach.teams", { one, other });
  const playing = table.state === "playing";
  if (!playing && !teams) return null;
  return (
    <p class="table-need" data-calm>
      {playing && lesson.eyes_on_me ? t("teach.paused") : teams || t("teach.playing")}
    </p>
  );
}

interface Need {
  words: string;
  remedy?: { label: string; act: () => void };
}

function NeedNote({ need: { words, remedy } }: { need: Need }) {
  return (
    <div class="table-need">
      <p>{words}</p>
      {remedy && (
        <TapGuard subject={words}>
          <Button tone="gold" onPress={remedy.act}>
            {remedy.label}
          </Button>
        </TapGuard>
      )}
    </div>
  );
}

/** What this table most needs from the teacher, with the one action that meets it. */
function useNeed({ lesson, table, onChild }: Props): Need | null {
  const { child, send } = useTeacherSession();
  const sending = (label: MessageId, command: ClassAsk) => ({
    label: t(label),
    act: () => send(command),
  });
  const dealing = (label: MessageId) =>
    lesson.stage === "playing"
      ? sending(label, { type: "DealAgain", table: table.number, deal: table.deal })
      : undefined;

  if (table.cannot_start) return { words: explain(table.cannot_start) };
  if (table.state === "playing" && table.short_handed)
    return { words: t("teach.short_handed"), remedy: dealing("teach.deal_again") };
  if (table.state === "finished")
    return { words: t("teach.finished"), remedy: dealing("results.again") };
  for (const standing of ["waiting", "idle", "dropped", "struggling"] as const) {
    const sitter = table.sitters.find((each) => each.standing === standing);
    if (!sitter) continue;
    const id = sitter.child;
    const shares = table.sitters.filter(({ tablet }) => tablet === sitter.tablet).length > 1;
    if (standing === "dropped" && shares) return { words: t("teach.tablet_dropped") };
    if (standing === "waiting" && lesson.stage !== "playing") continue;
    const remedy = {
      waiting: sending("teach.deal_in", {
        type: "MoveChild",
        child: id,
        table: table.number,
        with_tablet: false,
      }),
      idle: sending("teach.skip", { type: "SkipPlayer", player: id }),
      dropped: sending("teach.absent", { type: "TakeOut", child: id }),
      struggling: { label: t("teach.helps"), act: () => onChild(id) },
    }[standing];
    return { words: t(`teach.${standing}`, { name: child(id).name }), remedy };
  }
  return null;
}
