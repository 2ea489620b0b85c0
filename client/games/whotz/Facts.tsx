import "./Facts.css";
import { useRef, useState } from "preact/hooks";
import { explain, t } from "../../locales/words";
import { ask, type Trouble } from "../../net/api";
import { recall } from "../../net/memory";
import {
  everyKind,
  HIGHEST_FACT,
  type Kind,
  LARGEST_FACTS_FILE,
  LONGEST_FACT,
  MOST_FACTS,
  type OwnFact,
} from "../../net/protocol";
import { useSession } from "../../net/session";
import { Button, SureButton, TapGuard } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Select } from "../../ui/fields";
import { changeFacts } from "./family";

/** The family's own facts: a form for one, a file for many, and the list. */
export function Facts() {
  const { view } = useSession();
  const [facts, setFacts] = useState(recall("facts") ?? []);
  const [said, setSaid] = useState({ text: "", fault: false });
  const status = useRef<HTMLParagraphElement>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function complain(trouble: Trouble) {
    const { line } = trouble.details;
    const fault = explain(trouble);
    setSaid({ text: line ? t("facts.on_line", { line, fault }) : fault, fault: true });
  }

  /** One at a time, so that quick taps build on each other. */
  function change(edit: (facts: OwnFact[]) => OwnFact[]): Promise<boolean> {
    const done = queue.current.then(async () => {
      const { value, trouble } = await changeFacts(view.code, edit(recall("facts") ?? []));
      if (trouble) complain(trouble);
      else {
        setFacts(value);
        setSaid({ text: t("facts.kept", { count: value.length }), fault: false });
      }
      return !trouble;
    });
    queue.current = done;
    return done;
  }

  function drop(goes: (fact: OwnFact) => boolean) {
    status.current?.focus();
    change((all) => all.filter((each) => !goes(each)));
  }

  async function upload(file: File) {
    const body = file.slice(0, LARGEST_FACTS_FILE + 1);
    const { value, trouble } = await ask<OwnFact[]>("facts/read", { method: "POST", body });
    if (trouble) complain(trouble);
    else change((all) => [...all, ...value]);
  }

  return (
    <div class="facts">
      <p>{t("facts.about")}</p>
      <FactForm onAdd={(fact) => change((all) => [...all, fact])} />
      <FileButton label={t("facts.upload")} onFile={upload} />
      <small>{t("facts.file", { most: MOST_FACTS })}</small>
      <p ref={status} role="status" tabIndex={-1} data-fault={said.fault || undefined}>
        {said.text || (facts.length === 0 && t("facts.none"))}
      </p>
      <TapGuard subject={facts.length}>
        <ul>
          {facts.map(({ words, value }) => (
            <li key={words}>
              <bdi>{words}</bdi>
              <b>{value}</b>
              <Button
                icon="close"
                label={t("facts.delete", { words })}
                onPress={() => drop((each) => each.words === words)}
              />
            </li>
          ))}
        </ul>
      </TapGuard>
      {facts.length > 1 && (
        <SureButton
          label={t("facts.delete_all")}
          sure={t("facts.delete_all_sure")}
          onPress={() => drop(() => true)}
        />
      )}
    </div>
  );
}

function FactForm({ onAdd }: { onAdd: (fact: OwnFact) => Promise<boolean> }) {
  const [words, setWords] = useState("");
  const [value, setValue] = useState("");
  const [kind, setKind] = useState<Kind | null>(null);
  const first = useRef<HTMLInputElement>(null);

  async function submit(event: Event) {
    event.preventDefault();
    if (!(await onAdd({ words, value: Number(value), kind }))) return;
    setWords("");
    setValue("");
    setKind(null);
    first.current?.focus();
  }

  return (
    <form onSubmit={submit}>
      <div class="fact-fields">
        <label>
          {t("facts.words")}
          <input
            ref={first}
            class="text-box"
            required
            dir="auto"
            autocomplete="off"
            maxLength={LONGEST_FACT}
            placeholder={t("facts.example")}
            value={words}
            onInput={(event) => setWords(event.currentTarget.value)}
          />
        </label>
        <label>
          {t("facts.value")}
          <input
            class="text-box"
            required
            type="number"
            inputMode="numeric"
            min={0}
            max={HIGHEST_FACT}
            value={value}
            onInput={(event) => setValue(event.currentTarget.value)}
          />
        </label>
      </div>
      <Select
        label={t("facts.kind")}
        value={kind}
        options={[null, ...everyKind]}
        name={(each) => t(`kind.${each ?? "unsure"}`)}
        onChange={setKind}
      />
      <Button submits tone="green" icon="plus">
        {t("facts.add")}
      </Button>
    </form>
  );
}
