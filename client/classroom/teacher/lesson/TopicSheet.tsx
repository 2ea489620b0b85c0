import { t } from "../../../locales/words";
import type { LessonView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/pieces/Sheet";
import { activityName, tableName } from "../../wording";
import { useTeacherSession } from "../session";
import { Topics } from "./Topics";

/** For one table, or with no number for them all. */
export function TopicSheet(props: {
  lesson: LessonView;
  number: number | null;
  onClose: () => void;
}) {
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
