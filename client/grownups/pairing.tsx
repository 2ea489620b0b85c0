import { useEffect, useState } from "preact/hooks";
import { syncFamily } from "../family/records";
import { explain, listed, t } from "../locales/words";
import type { Answer } from "../net/api";
import { askFamily, changeFamily, useChildren } from "../net/family";
import type { PairingCode } from "../protocol";
import { Invitation } from "../room/Invite";
import { Button } from "../ui/controls/Button";
import { useOneAtATime } from "../ui/oneAtATime";
import { Sheet } from "../ui/pieces/Sheet";
import { borrowFor } from "./keys";

export function PairDevice({ onClose }: { onClose: () => void }) {
  const [answer, setAnswer] = useState<Answer<PairingCode>>();
  useEffect(() => void askFamily<PairingCode>("pairing", {}).then(setAnswer), []);
  const pairing = answer?.value;
  return (
    <Sheet title={t("grown.pair")} onClose={onClose}>
      {pairing ? (
        <div class="pairing grown-form">
          <Invitation
            code={pairing.code}
            query={`?family&pair=${pairing.code}`}
            title={t("grown.pair.code")}
            host={false}
          />
          <p>{t("grown.pair.about", { minutes: pairing.minutes })}</p>
        </div>
      ) : (
        <p role="status">{answer?.trouble ? explain(answer.trouble) : t("load.waiting")}</p>
      )}
    </Sheet>
  );
}

/** A link only fills the box in. Joining shares this device's children, so it takes a tap. */
export function FindFamily(props: { code: string; onFound: () => void; onClose: () => void }) {
  const names = useChildren().map(({ name }) => name);
  const [secret, setSecret] = useState(props.code);
  const [trouble, setTrouble] = useState("");

  const find = useOneAtATime(async (borrowing: boolean) => {
    const answer = await (borrowing ? borrowFor(secret) : changeFamily("join", { secret }));
    if (answer.trouble) return setTrouble(explain(answer.trouble));
    await syncFamily(true);
    props.onFound();
    props.onClose();
  });

  return (
    <Sheet title={t("grown.find")} onClose={props.onClose}>
      <form
        class="grown-form"
        onSubmit={(event) => {
          event.preventDefault();
          find(false);
        }}
      >
        <label>
          {t("grown.find.label")}
          <input
            class="text-box"
            value={secret}
            maxLength={100}
            onInput={(event) => setSecret(event.currentTarget.value)}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </label>
        {names.length > 0 && <p>{t("grown.find.sharing", { names: listed(names) })}</p>}
        <p role="alert">{trouble}</p>
        <Button submits tone="green" icon="tick">
          {t("grown.find.go")}
        </Button>
        {names.length > 0 && <Button onPress={() => find(true)}>{t("grown.find.borrow")}</Button>}
        <p>{t("grown.find.lost")}</p>
        <code translate={false}>numberplay family list</code>
      </form>
    </Sheet>
  );
}
