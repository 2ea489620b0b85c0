import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Scene } from "../../art/Scene";
import { t } from "../../locales/words";
import type { Child, TeacherView } from "../../protocol";
import { Button } from "../../ui/controls/Button";
import { LinkNotice, NotLinked } from "../../ui/link/linkNews";
import { InPlace, later } from "../../ui/loading/later";
import { goTo, useBack } from "../../ui/place";
import { useClassLink } from "../link";
import { className } from "../wording";
import { ClassSettings } from "./ClassSettings";
import { Children } from "./children/Children";
import { forget, type KeptClass, keep, keptClasses, teachQuery } from "./keyring";
import { LessonTab } from "./LessonTab";
import { useAskingFirst } from "./lesson/restarting";
import { TeacherContext } from "./session";

const Reports = later(async () => (await import("../report/Reports")).Reports, ReportsComing);
const TABS = { lesson: "play", children: "people", reports: "chart", class: "key" } as const;
type Tab = keyof typeof TABS;

export function ClassPage({ kept, onLocked }: { kept: KeptClass; onLocked: () => void }) {
  const { code, key } = kept;
  const link = useClassLink<TeacherView>(code, null, key);
  const [send, question] = useAskingFirst(link);
  const drafts = useRef(new Map<string, string>()).current;
  // The tabs that led from the lesson to this one.
  const [trail, setTrail] = useState<Tab[]>([]);
  const tab = trail[trail.length - 1] ?? "lesson";
  const setTab = (to: Tab) =>
    setTrail(
      to === "lesson" || trail.includes(to)
        ? trail.slice(0, trail.indexOf(to) + 1)
        : [...trail, to],
    );
  const { view, shutOut } = link;
  const title = view?.title;
  const page = useRef<HTMLElement>(null);
  const inLesson = !!view?.lesson && view.lesson.stage !== "ended";

  // The topic that opened the lesson may have been far down the page.
  useLayoutEffect(() => page.current?.scrollTo(0, 0), [inLesson]);

  useLayoutEffect(() => {
    if (title === undefined) return;
    keep({ code, key, title });
    history.replaceState(history.state, "", location.pathname + teachQuery(code));
    // The app must hear of the new place now, or the first Back would seem to lead there.
    dispatchEvent(new PopStateEvent("popstate"));
  }, [code, key, title]);

  function close() {
    onLocked();
    goTo(teachQuery());
  }

  function leave() {
    forget(code);
    close();
  }

  if (shutOut || !view) {
    const stored = keptClasses().some((each) => each.key === key);
    return (
      <NotLinked link={link} finding={t("class.connecting")}>
        {shutOut && (
          <Button tone="gold" icon="key" onPress={onLocked}>
            {t("teach.other_key")}
          </Button>
        )}
        {shutOut && stored && <Button onPress={leave}>{t("teach.forget")}</Button>}
      </NotLinked>
    );
  }
  const child = (id: number) => view.children.find((each) => each.id === id) as Child;
  return (
    <TeacherContext.Provider value={{ ...link, send, view, teacherKey: key, child, drafts }}>
      <Scene>
        <main class="teaching" ref={page}>
          <header>
            <Button tone="quiet" icon="home" label={t("teach.your_classes")} onPress={close} />
            <h1 class="clipped">
              <bdi>{className(view)}</bdi>
            </h1>
            <nav aria-label={t("teach.parts")}>
              {(Object.keys(TABS) as Tab[]).map((each) => (
                <Button
                  key={each}
                  tone="quiet"
                  icon={TABS[each]}
                  pressed={each === tab}
                  onPress={() => setTab(each)}
                >
                  {t(`teach.tab.${each}`)}
                </Button>
              ))}
            </nav>
          </header>
          {tab === "lesson" && <LessonTab onTab={setTab} />}
          {tab === "children" && <Children />}
          {tab === "reports" && (
            <Reports code={code} teacherKey={key} onLesson={() => setTab("lesson")} />
          )}
          {tab === "class" && <ClassSettings onGone={leave} />}
        </main>
        {trail.map((each, index) => (
          <BackStep key={each} onBack={() => setTrail(trail.slice(0, index))} />
        ))}
        {question}
        <LinkNotice link={link} />
      </Scene>
    </TeacherContext.Provider>
  );
}

function BackStep({ onBack }: { onBack: () => void }) {
  useBack(onBack);
  return null;
}

function ReportsComing({ failed }: { failed: boolean }) {
  return (
    <div class="paper" role="status">
      {failed ? <InPlace failed /> : t("load.waiting")}
    </div>
  );
}
