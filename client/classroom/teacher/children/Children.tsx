import "./Children.css";
import { useState } from "preact/hooks";
import { everyGame } from "../../../games/catalogue";
import { listed, t } from "../../../locales/words";
import type { Child } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { Avatar } from "../../../ui/pieces/Avatar";
import { Sheet } from "../../../ui/pieces/Sheet";
import type { Chosen } from "../../roster/choices";
import { RosterInput } from "../../roster/RosterInput";
import { byName } from "../../wording";
import { useTeacherSession } from "../session";
import { ChildSheet } from "./ChildSheet";
import { Merge } from "./Merge";

export function Children() {
  const { view, send, teacherKey } = useTeacherSession();
  const [open, setOpen] = useState<number | "adding" | "merging" | null>(null);
  const close = () => setOpen(null);

  async function add(chosen: Chosen) {
    if (await send({ type: "AddChildren", ...chosen })) close();
  }

  return (
    <section class="paper stack children">
      <header>
        <h2>{t("teach.children", { count: view.children.length })}</h2>
        <Button tone="gold" icon="plus" onPress={() => setOpen("adding")}>
          {t("teach.add")}
        </Button>
      </header>
      <p>{t("teach.children.about")}</p>
      <ul>
        {byName(view.children).map((child) => (
          <li key={child.id}>
            <Button onPress={() => setOpen(child.id)}>
              <Avatar creature={child.creature} />
              <span>
                <bdi>{child.name}</bdi>
                <small>{listed(adjustments(child))}</small>
              </span>
            </Button>
          </li>
        ))}
      </ul>
      {view.children.length > 1 && (
        <div class="row">
          <Button onPress={() => setOpen("merging")}>{t("merge.title")}</Button>
        </div>
      )}
      {open === "merging" && <Merge onClose={close} />}
      {typeof open === "number" && <ChildSheet id={open} onClose={close} />}
      {open === "adding" && (
        <Sheet title={t("teach.add")} onClose={close}>
          <p>{t("roster.adding")}</p>
          <RosterInput
            into={{ code: view.code, teacherKey, enrolled: view.children }}
            onChosen={add}
          />
        </Sheet>
      )}
    </section>
  );
}

function adjustments({ own, read_aloud }: Child): string[] {
  const inGames = everyGame.map(({ lesson }) => lesson.adjustments(own));
  return [
    ...inGames.map(({ level }) => level),
    ...(["helps", "time", "sums"] as const).map(
      (kind) => inGames.some((each) => each[kind]) && t(`teach.has.${kind}`),
    ),
    read_aloud && t("teach.has.read_aloud"),
  ].filter((words): words is string => typeof words === "string");
}
