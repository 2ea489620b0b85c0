import "../words/add";
import "./Teaching.css";
import "../report/words/add";
import "../roster/words/add";
import { useState } from "preact/hooks";
import { Scene } from "../../art/Scene";
import { explain, t } from "../../locales/words";
import { post } from "../../net/api";
import { readCode } from "../../net/codes";
import type { ClassKey, NewClass } from "../../protocol";
import { Button } from "../../ui/controls/Button";
import { DeviceButtons } from "../../ui/controls/DeviceButtons";
import { HomeButton } from "../../ui/controls/HomeButton";
import { Notice, useNotice } from "../../ui/pieces/Notice";
import { goTo } from "../../ui/place";
import { codeIn } from "../link";
import type { Chosen } from "../roster/choices";
import { RosterInput } from "../roster/RosterInput";
import { className } from "../wording";
import { ClassPage } from "./ClassPage";
import { keep, keptClasses, teachQuery } from "./keyring";
import { TextField } from "./TextField";

export function Teaching({ code }: { code: string }) {
  // A typed key is kept only once the server has taken it, or a slip would replace a good one.
  const [kept, setKept] = useState(() => keptClasses().find((each) => each.code === code));
  const [typed, setTyped] = useState("");
  if (kept) return <ClassPage kept={kept} onLocked={() => setKept(undefined)} />;
  const open = (key: string) => setKept({ code: codeIn(key), key, title: "" });
  const typing = { typed, onInput: setTyped, onKey: open };

  return (
    <Scene>
      <main class="teaching">
        <header>
          <HomeButton tone="quiet" />
          <h1>{t("teach.title")}</h1>
          <DeviceButtons />
        </header>
        <div class="teaching-doors">
          {code ? <KeyForm needed={code} {...typing} /> : <KeptClasses />}
          <NoDevices />
          <NewClassForm />
          {!code && <KeyForm {...typing} />}
        </div>
      </main>
    </Scene>
  );
}

function KeptClasses() {
  const classes = keptClasses();
  if (classes.length === 0) return null;
  return (
    <section class="paper stack">
      <h2>{t("teach.your_classes")}</h2>
      <div class="row">
        {classes.map((each) => (
          <Button
            key={each.code}
            big
            tone="gold"
            icon="people"
            onPress={() => goTo(teachQuery(each.code))}
          >
            <bdi class="clipped">{className(each)}</bdi>
          </Button>
        ))}
      </div>
    </section>
  );
}

function NoDevices() {
  return (
    <section class="paper lesson-note">
      <p>{t("teach.no_devices")}</p>
      <Button icon="screen" onPress={() => goTo("?board")}>
        {t("home.board")}
      </Button>
      <Button icon="printer" onPress={() => goTo("?print")}>
        {t("home.print")}
      </Button>
    </section>
  );
}

function NewClassForm() {
  const [title, setTitle] = useState("");
  const [busy, setBusy] = useState(false);
  const [told, tell] = useNotice();

  async function create({ names, marks }: Chosen) {
    if (busy) return;
    setBusy(true);
    const wish: NewClass = { title, names, marks };
    const { value, trouble } = await post<ClassKey, NewClass>("classes", wish);
    setBusy(false);
    if (!value) return tell(explain(trouble));
    keep({ ...value, title });
    goTo(teachQuery(value.code));
  }

  return (
    <section class="paper stack">
      <h2>{t("teach.new")}</h2>
      <p>{t("teach.new.about")}</p>
      <TextField label={t("teach.class_name")} value={title} onInput={setTitle} />
      <RosterInput onChosen={create} />
      <Notice told={told} />
    </section>
  );
}

interface KeyProps {
  needed?: string;
  typed: string;
  onInput: (typed: string) => void;
  onKey: (key: string) => void;
}

function KeyForm({ needed, typed: key, onInput, onKey }: KeyProps) {
  return (
    <form
      class="paper stack"
      onSubmit={(event) => {
        event.preventDefault();
        // The key travels in a header, which holds nothing but plain letters.
        const groups = key.split("-").map((each) => readCode(each).replace(/[^A-Z0-9]/g, ""));
        if (codeIn(key)) onKey(groups.join("-"));
      }}
    >
      <h2>{t("teach.open")}</h2>
      <p>{needed ? t("teach.key_needed", { code: needed }) : t("teach.open.about")}</p>
      <TextField label={t("teach.key")} value={key} onInput={onInput}>
        <Button submits tone="gold" icon="key" off={!codeIn(key)}>
          {t("teach.open.go")}
        </Button>
      </TextField>
    </form>
  );
}
