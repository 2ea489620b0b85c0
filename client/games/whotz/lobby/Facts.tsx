import "./Facts.css";
import { useRef, useState } from "preact/hooks";
import { explain, listed, t } from "../../../locales/words";
import { ask, type Trouble } from "../../../net/api";
import { recall } from "../../../net/memory";
import { useSession } from "../../../net/session";
import {
  everyKind,
  HIGHEST_FACT,
  type Kind,
  LARGEST_FACTS_FILE,
  LONGEST_FACT,
  MOST_FACTS,
  type OwnFact,
} from "../../../protocol";
import { Button, SureButton, TapGuard } from "../../../ui/controls/Button";
import { FileButton } from "../../../ui/controls/FileButton";
import { Choice } from "../../../ui/controls/fields";
import { later } from "../../../ui/loading/later";
import { Drawer } from "../../../ui/pieces/Drawer";
import { changeFacts } from "./familyFacts";

const KindPicture = later(
  async () => (await import("./KindPicture")).KindPicture,
  () => null,
);

const sameWords = (one: OwnFact, other: OwnFact) => one.words === other.words;

/** The family's own facts: a form for one, a file for many, and the list. */
export function Facts() {
  const { view } = useSession();
  const [facts, setFacts] = useState(recall("facts") ?? []);
  const [said, setSaid] = useState({ text: "", fault: false });
  // A deleted fact keeps its row while this is open, so no other slides under a second tap.
  const [rows, setRows] = useState(facts);
  const [leftOut, setLeftOut] = useState<string[]>([]);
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
        setRows((before) => [
          ...before.map((row) => value.find((each) => sameWords(each, row)) ?? row),
          ...value.filter((each) => !before.some((row) => sameWords(each, row))),
        ]);
        setSaid({ text: t("facts.kept", { count: value.length }), fault: false });
      }
      return !trouble;
    });
    queue.current = done;
    return done;
  }

  function deleteAll() {
    status.current?.focus();
    change(() => []);
  }

  async function upload(file: File) {
    const body = file.slice(0, LARGEST_FACTS_FILE + 1);
    const answer = await ask<OwnFact[]>("facts/read", { method: "POST", body });
    setLeftOut(JSON.parse(answer.headers?.get("Lines-Left-Out") ?? "[]").map(String));
    if (answer.trouble) complain(answer.trouble);
    else change((all) => [...all, ...answer.value]);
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
      {leftOut.length > 0 && (
        <p role="status" data-fault>
          {t("facts.left_out", { lines: listed(leftOut), count: leftOut.length })}
        </p>
      )}
      <ul>
        {rows.map((fact) => {
          const { words, value } = fact;
          const kept = facts.some((each) => sameWords(each, fact));
          return (
            <li key={words} data-deleted={!kept || undefined}>
              <bdi>{words}</bdi>
              <b>{value}</b>
              <TapGuard subject={String(kept)}>
                <Button
                  icon={kept ? "close" : "again"}
                  label={t(kept ? "facts.delete" : "facts.undo_delete", { words })}
                  onPress={() =>
                    change((all) =>
                      kept ? all.filter((each) => !sameWords(each, fact)) : [...all, fact],
                    )
                  }
                >
                  {!kept && t("facts.undo")}
                </Button>
              </TapGuard>
            </li>
          );
        })}
      </ul>
      {facts.length > 1 && (
        <SureButton
          label={t("facts.delete_all")}
          sure={t("facts.delete_all_sure")}
          onPress={deleteAll}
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
      <Drawer
        title={t("facts.kind")}
        picture={<KindPicture kind={kind} />}
        summary={t(`kind.${kind ?? "unsure"}`)}
      >
        <Choice
          label={t("facts.kind")}
          value={kind}
          options={[null, ...everyKind]}
          name={(each) => t(`kind.${each ?? "unsure"}`)}
          picture={(each) => <KindPicture kind={each} />}
          onChange={setKind}
        />
      </Drawer>
      <Button submits tone="green" icon="plus">
        {t("facts.add")}
      </Button>
    </form>
  );
}
