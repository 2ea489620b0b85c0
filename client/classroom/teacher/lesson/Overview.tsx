import "./Overview.css";
import { useState } from "preact/hooks";
import { t } from "../../../locales/words";
import type { LessonView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { ClassInvitation } from "../../ClassInvitation";
import { byName } from "../../wording";
import { ChildSheet } from "../children/ChildSheet";
import { useTeacherSession } from "../session";
import { CheckMarks } from "./CheckMarks";
import { ChildChip } from "./ChildChip";
import { Controls } from "./Controls";
import { TableCard } from "./TableCard";
import { TopicSheet } from "./TopicSheet";

const CROWD = 9;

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
        <ClassInvitation code={view.code} anyoneIn={seated.size > 0} />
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
