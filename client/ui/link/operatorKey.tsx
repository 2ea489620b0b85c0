// A public server may want its operator's key before it opens a room or a class.
import "./operatorKey.css";
import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { explain, t } from "../../locales/words";
import type { Answer, Attempt, Trouble } from "../../net/api";
import { recall, remember } from "../../net/memory";
import { Button } from "../controls/Button";
import { Sheet } from "../pieces/Sheet";

export function carryingKey(init: RequestInit | undefined, key: string): RequestInit {
  const headers = new Headers(init?.headers);
  headers.set("Numberplay-Key", encodeURIComponent(key));
  return { ...init, headers };
}

/** Makes a refused request again with the key that worked before, or else asks for the key. */
export async function withKey<T>(
  attempt: Attempt<T>,
  refused: Answer<T>,
  init?: RequestInit,
): Promise<Answer<T>> {
  async function unlock(key: string): Promise<Answer<T>> {
    const answer = await attempt(carryingKey(init, key));
    if (!answer.trouble) remember("operatorKey", key);
    return answer;
  }

  const known = recall("operatorKey");
  const answer = known ? await unlock(known) : undefined;
  if (answer && answer.trouble?.reason !== "wrong_operator_key") return answer;

  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    function finish(last: Answer<T>) {
      render(null, holder);
      holder.remove();
      resolve(last);
    }
    render(<KeyPrompt unlock={unlock} onDone={finish} onClose={() => finish(refused)} />, holder);
  });
}

interface Props<T> {
  unlock: (key: string) => Promise<Answer<T>>;
  onDone: (answer: Answer<T>) => void;
  onClose: () => void;
}

function KeyPrompt<T>({ unlock, onDone, onClose }: Props<T>) {
  const field = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const [shown, setShown] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();
  useEffect(() => field.current?.focus(), []);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setTrouble(undefined);
    const answer = await unlock(field.current?.value.trim() ?? "");
    if (!answer.trouble) return onDone(answer);
    setBusy(false);
    setTrouble(answer.trouble);
    field.current?.focus();
    if (!shown) field.current?.select();
  }

  return (
    <Sheet title={t("key.title")} onClose={onClose}>
      <form class="operator-key" onSubmit={submit}>
        <p>{t("key.why")}</p>
        <label for="operator-key">{t("key.label")}</label>
        {/* Hidden as it is typed, for the screen may be on a projector. */}
        <input
          id="operator-key"
          class="text-box"
          {...(shown ? { type: "text" } : { type: "password" })}
          autocapitalize="none"
          spellcheck={false}
          autocomplete="current-password"
          aria-invalid={trouble?.reason === "wrong_operator_key"}
          aria-describedby="operator-key-trouble"
          ref={field}
        />
        <p id="operator-key-trouble" role="alert">
          {trouble && explain(trouble)}
        </p>
        <Button icon="eye" onPress={() => setShown(!shown)}>
          {t(shown ? "teach.key.hide" : "teach.key.show")}
        </Button>
        <Button submits tone="green" off={busy}>
          {t("key.go")}
        </Button>
      </form>
    </Sheet>
  );
}
