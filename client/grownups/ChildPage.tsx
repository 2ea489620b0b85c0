import { useState } from "preact/hooks";
import { explain, listed, t } from "../locales/words";
import type { Answer } from "../net/api";
import { askFamily, currentFamily, type Face, useFamily } from "../net/family";
import type { ChildProgress } from "../protocol";
import { useAsking } from "../ui/asking";
import { Button } from "../ui/controls/Button";
import { setName } from "../ui/facts/wording";
import { usePrinting } from "../ui/paper/printing";
import { ChildSheet } from "./ChildSheet";
import { dayName } from "./charts";
import { EditChild } from "./EditChild";
import { Practise } from "./Practise";

export function ChildPage({ child, tint, paused }: { child: Face; tint: number; paused: boolean }) {
  const family = useFamily();
  const [answer, setAnswer] = useState<Answer<ChildProgress>>();
  const [open, setOpen] = useState<"edit" | "practise" | null>(null);
  const close = () => setOpen(null);
  // The family may have changed on another device, so it is read before any child is asked for.
  useAsking(
    () =>
      !paused && family && family === currentFamily()
        ? askFamily<ChildProgress>("progress", { child: child.id })
        : undefined,
    setAnswer,
    [family],
  );
  const progress = answer?.value;
  const sheet = progress && <ChildSheet child={child} tint={tint} progress={progress} />;
  const print = usePrinting(sheet);
  return (
    <div class="paper child-page">
      {sheet ?? (
        <p role="status">{answer?.trouble ? explain(answer.trouble) : t("load.waiting")}</p>
      )}
      {progress && progress.practise.length > 0 && (
        <p>
          {t("grown.practise.until", {
            day: dayName(progress.practise_until_day, { day: "numeric", month: "long" }),
            sets: listed(progress.practise.map(setName)),
          })}
        </p>
      )}
      <div class="grown-buttons">
        <Button tone="green" icon="tick" off={!progress} onPress={() => setOpen("practise")}>
          {t("grown.practise")}
        </Button>
        <Button icon="printer" off={!progress} onPress={() => print()}>
          {t("grown.print")}
        </Button>
        <Button icon="sliders" onPress={() => setOpen("edit")}>
          {t("grown.edit")}
        </Button>
      </div>
      {open === "practise" && progress && (
        <Practise child={child.id} ticked={progress.practise} onClose={close} />
      )}
      {open === "edit" && <EditChild child={child} onClose={close} />}
    </div>
  );
}
