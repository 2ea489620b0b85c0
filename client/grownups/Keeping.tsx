// Keeping the family's record, finding it again, and getting rid of it.
import { useState } from "preact/hooks";
import { keepKits } from "../family/handingOver";
import { syncFamily } from "../family/records";
import { explain, t } from "../locales/words";
import { ask, type Trouble } from "../net/api";
import {
  adopt,
  changeFamily,
  familyHeaders,
  familyKey,
  leaveFamily,
  useFamily,
} from "../net/family";
import { download } from "../net/files";
import { onSite } from "../net/host";
import { LARGEST_FAMILY_FILE } from "../protocol";
import { Button, SureButton } from "../ui/controls/Button";
import { FileButton } from "../ui/controls/FileButton";
import { changeKey } from "./keys";
import { FindFamily, PairDevice } from "./pairing";

interface Props {
  pairing: string | null;
  /** While the family is being left or deleted, nothing else should ask about its children. */
  onLeaving: (leaving: boolean) => void;
}

export function Keeping({ pairing, onLeaving }: Props) {
  const stored = useFamily()?.stored ?? false;
  const [open, setOpen] = useState<"pair" | "find" | null>(pairing ? "find" : null);
  const [news, setNews] = useState("");
  const close = () => setOpen(null);
  const tell = (trouble: Trouble | null | undefined, words: string) =>
    setNews(trouble ? explain(trouble) : words);

  async function save() {
    await syncFamily(true);
    tell(await download("family/file", { headers: familyHeaders() }), t("grown.file.saved"));
  }

  async function openFile(file: File) {
    setNews(t("load.waiting"));
    // One byte too many is enough for it to be refused.
    const { trouble } = await changeFamily("file", file.slice(0, LARGEST_FAMILY_FILE + 1));
    await syncFamily(true);
    tell(trouble, t("grown.file.opened"));
  }

  /** Its decks and facts leave this browser too, once the store has heard of them. */
  async function letGo(deleting: boolean) {
    await syncFamily(true);
    if (deleting) {
      const { trouble } = await adopt(
        ask("family", { method: "DELETE", headers: familyHeaders() }),
      );
      if (trouble) return setNews(explain(trouble));
    }
    leaveFamily();
    keepKits([]);
    await syncFamily();
    setNews(t(deleting ? "grown.erase.done" : "grown.leave.done"));
  }

  function leave(deleting: boolean) {
    onLeaving(true);
    letGo(deleting).finally(() => onLeaving(false));
  }

  return (
    <section class="paper keeping">
      <h2>{t(stored ? "grown.keep" : "grown.back")}</h2>
      {onSite ? (
        <p>{t("grown.keep.site")}</p>
      ) : stored ? (
        <>
          <p>{t("grown.key.about")}</p>
          <p class="family-key" translate={false}>
            {familyKey()}
          </p>
        </>
      ) : (
        <p>{t("grown.back.about")}</p>
      )}
      <div class="grown-buttons">
        {stored && (
          <Button tone="gold" onPress={save}>
            {t("grown.file.save")}
          </Button>
        )}
        {!onSite && (
          <Button tone={stored ? "plain" : "gold"} icon="key" onPress={() => setOpen("find")}>
            {t("grown.find")}
          </Button>
        )}
        <FileButton label={t("grown.file.open")} onFile={openFile} />
        {stored && !onSite && (
          <Button icon="screen" onPress={() => setOpen("pair")}>
            {t("grown.pair")}
          </Button>
        )}
      </div>
      <p role="status" class="keeping-news">
        {news}
      </p>
      {stored && (
        <div class="grown-buttons grown-risky">
          {!onSite && (
            <SureButton
              label={t("grown.leave")}
              sure={t("grown.leave.sure")}
              onPress={() => leave(false)}
            />
          )}
          {!onSite && (
            <SureButton
              label={t("grown.key.change")}
              sure={t("grown.key.change.sure")}
              onPress={async () => tell((await changeKey()).trouble, t("grown.key.changed"))}
            />
          )}
          <SureButton
            label={t("grown.erase")}
            sure={t("grown.erase.sure")}
            onPress={() => leave(true)}
          />
        </div>
      )}
      {open === "pair" && <PairDevice onClose={close} />}
      {open === "find" && (
        <FindFamily
          code={pairing ?? ""}
          onFound={() => setNews(t("grown.find.done"))}
          onClose={close}
        />
      )}
    </section>
  );
}
