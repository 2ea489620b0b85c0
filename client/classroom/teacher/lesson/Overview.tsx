import "./Overview.css";
import { useState } from "preact/hooks";
import { Icon } from "../../../art/Icon";
import { minutes, t } from "../../../locales/words";
import type { LessonView } from "../../../protocol";
import { Invitation } from "../../../room/Invite";
import { Button, SureButton, TapGuard } from "../../../ui/controls/Button";
import { Select } from "../../../ui/controls/fields";
import { Sheet } from "../../../ui/pieces/Sheet";
import { classQuery } from "../../link";
import { TimeLeft } from "../../TimeLeft";
import { activityName, byName, tableName } from "../../wording";
import { ChildSheet } from "../children/ChildSheet";
import { useTeacherSession } from "../session";
import { CheckMarks } from "./CheckMarks";
import { ChildChip } from "./ChildChip";
import { TableCard } from "./TableCard";
import { Topics } from "./Topics";

const CROWD = 9;
const LIMITS_MIN = [null, 5, 10, 15, 20, 30, 45];

type Open = { child: number } | { table: number | null } | null;

export function Overview({ lesson }: { lesson: LessonView }) {
  const { view, send } = useTeacherSession();
  const [open, setOpen] = useState<Open>(null);
  const seated = new Set(view.tables.flatMap((table) => table.sitters.map(({ child }) => child)));
  const out = byName(view.children.filter(({ id }) => !seated.has(id)));
  // Until they play, tables have no note and are short enough.
  const crowded = view.tables.length > CROWD && lesson.stage !== "gathering";
  const close = () => setOpen(null);
  return (
    <div class="overview" data-stage={lesson.stage} data-crowded={crowded || undefined}>
      <Controls lesson={lesson} onTopic={() => setOpen({ table: null })} />
      <section class="overview-tables" aria-label={t("teach.tables")}>
        <CheckMarks />
        {view.tables.length === 0 && <p class="overview-empty">{t("teach.no_tables")}</p>}
        {view.tables.map((table) => (
          <TableCard
            key={table.number}
            lesson={lesson}
            table={table}
            onOpen={() => setOpen({ table: table.number })}
            onChild={(child) => setOpen({ child })}
          />
        ))}
      </section>
      <section class="paper stack overview-side" aria-label={t("class.code")}>
        <Invitation
          code={view.code}
          query={classQuery(view.code)}
          title={t("class.code")}
          host
          onlineElsewhere={seated.size > 0}
        />
        <h2 aria-live="polite">
          {t("teach.in", { count: seated.size, of: view.children.length })}
        </h2>
        {out.length > 0 && <p class="aside">{t("teach.not_in")}</p>}
        <div class="chips">
          {out.map((child) => (
            <ChildChip
              key={child.id}
              child={child}
              standing={view.unseated.includes(child.id) ? "waiting" : "fine"}
              onPress={() => setOpen({ child: child.id })}
            />
          ))}
        </div>
        {view.devices_removed > 0 && (
          <>
            <p class="aside">{t("teach.devices_removed", { removed: view.devices_removed })}</p>
            <Button onPress={() => send({ type: "AllowDevices" })}>
              {t("teach.allow_devices")}
            </Button>
          </>
        )}
      </section>
      {open && "child" in open && <ChildSheet id={open.child} onClose={close} />}
      {open && "table" in open && (
        <TopicSheet lesson={lesson} number={open.table} onClose={close} />
      )}
    </div>
  );
}

function Controls({ lesson, onTopic }: { lesson: LessonView; onTopic: () => void }) {
  const { view, send, receivedAt } = useTeacherSession();
  const { stage, eyes_on_me: eyes } = lesson;
  const gathering = stage === "gathering";
  return (
    <section class="paper overview-controls" aria-label={t("teach.tab.lesson")}>
      <TapGuard subject={`${gathering}/${eyes}`}>
        {gathering && (
          <Button
            tone="green"
            icon="play"
            off={!view.can_start}
            onPress={() => send({ type: "StartAll" })}
          >
            {t("teach.start")}
          </Button>
        )}
        <Button
          tone={eyes ? "green" : "gold"}
          icon={eyes ? "play" : "eye"}
          onPress={() => send({ type: "EyesOnMe", on: !eyes })}
        >
          {t(eyes ? "teach.carry_on" : "teach.eyes")}
        </Button>
      </TapGuard>
      <Button icon="sliders" onPress={onTopic}>
        {activityName(lesson.activity)}
      </Button>
      <Select
        label={t("setting.time_limit_min")}
        value={lesson.minutes}
        options={LIMITS_MIN}
        name={minutes}
        onChange={(minutes) => send({ type: "LimitTime", minutes })}
      />
      <TimeLeft lesson={lesson} receivedAt={receivedAt} />
      {stage === "last_round" && (
        <Button tone="green" icon="plus" onPress={() => send({ type: "LimitTime", minutes: 5 })}>
          {t("teach.more_time")}
        </Button>
      )}
      <span class="overview-end">
        <a class="button" href={`${classQuery(view.code)}&watch`} target="_blank" rel="noreferrer">
          <Icon name="screen" />
          {t("teach.projector")}
        </a>
        <SureButton
          label={t("teach.end")}
          sure={t("teach.end_sure")}
          onPress={() => send({ type: "EndLesson" })}
        />
      </span>
      <p role="status" class="overview-status">
        {eyes ? t("teach.eyes.about") : lesson.all_finished && t("teach.all_finished")}
      </p>
    </section>
  );
}

/** For one table, or with no number for them all. */
function TopicSheet(props: { lesson: LessonView; number: number | null; onClose: () => void }) {
  const { lesson, number, onClose } = props;
  const { view, send } = useTeacherSession();
  const table = view.tables.find((each) => each.number === number);
  const playing = lesson.stage !== "gathering";
  const closing = async (accepted: Promise<boolean>) => (await accepted) && onClose();
  return (
    <div class="wide-sheet">
      <Sheet title={number === null ? t("teach.every_table") : tableName(number)} onClose={onClose}>
        {table && <p>{activityName(table.activity)}</p>}
        {table && playing && (
          <Button
            tone="gold"
            icon="again"
            onPress={() =>
              closing(send({ type: "DealAgain", table: table.number, deal: table.deal }))
            }
          >
            {t("teach.new_game")}
          </Button>
        )}
        {playing && <p class="aside">{t("teach.topic_restarts")}</p>}
        <Topics
          current={table?.activity ?? lesson.activity}
          onChoose={(choice) => closing(send({ type: "ChooseActivity", ...choice, table: number }))}
        />
      </Sheet>
    </div>
  );
}
