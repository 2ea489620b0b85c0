// No order of the teacher's costs a table its scores without a question.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listed, t } from "../../../locales/words";
import type { ClassAsk, TableGlance, TeacherView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/pieces/Sheet";
import type { ClassLink } from "../../link";
import { tableName } from "../../wording";

type Send = ClassLink<TeacherView>["send"];

interface Asking {
  tables: number[];
  answer: (yes: boolean) => void;
}

/** A way to send that asks first where it must, and the question to draw meanwhile. */
export function useAskingFirst({ view, send }: ClassLink<TeacherView>): [Send, ComponentChildren] {
  const [asking, setAsking] = useState<Asking | null>(null);
  const [movedId, setMovedId] = useState<number | null>(null);
  const tables = view?.lesson?.stage === "playing" ? view.tables : [];
  const moved = view?.children.find(({ id }) => id === movedId);
  const full = tables.find(({ sitters }) =>
    sitters.some(({ child, standing }) => child === movedId && standing === "waiting"),
  );
  useEffect(() => {
    if (!full) setMovedId(null);
  }, [full, movedId]);

  async function askAndSend(command: ClassAsk): Promise<boolean> {
    const losing = tables.filter((table) => table.scored && restarts(command, table));
    if (losing.length > 0) {
      const yes = await new Promise<boolean>((answer) =>
        setAsking({ tables: losing.map(({ number }) => number), answer }),
      );
      setAsking(null);
      if (!yes) return false;
    }
    const accepted = await send(command);
    if (accepted && command.type === "MoveChild") setMovedId(command.child);
    return accepted;
  }

  if (asking) return [askAndSend, <Question {...asking} />];
  if (!full || !moved) return [askAndSend, null];
  const answer = (yes: boolean) => {
    if (yes) send({ type: "DealAgain", table: full.number, deal: full.deal });
    setMovedId(null);
  };
  return [askAndSend, <Question tables={[full.number]} answer={answer} waiting={moved.name} />];
}

function restarts(command: ClassAsk, { number }: TableGlance): boolean {
  if (command.type === "ChooseActivity") return (command.table ?? number) === number;
  return (
    (command.type === "DealAgain" || command.type === "ChooseTeams") && command.table === number
  );
}

function Question({ tables, answer, waiting }: Asking & { waiting?: string }) {
  return (
    <Sheet title={t("teach.restart.title")} onClose={() => answer(false)}>
      {waiting && <p>{t("teach.restart.no_seat", { name: waiting })}</p>}
      <p>{t("teach.restart.about", { tables: listed(tables.map(tableName)) })}</p>
      <div class="row">
        <Button tone="green" onPress={() => answer(false)}>
          {t("teach.restart.no")}
        </Button>
        <Button tone="gold" icon="again" onPress={() => answer(true)}>
          {t("teach.new_game")}
        </Button>
      </div>
    </Sheet>
  );
}
