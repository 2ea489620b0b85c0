import "../words/add";
import "./Projector.css";
import "../report/words/add";
import { Cauldron } from "../../art/brewing/Cauldron";
import { Scene } from "../../art/Scene";
import { t } from "../../locales/words";
import type { LessonView, ProjectorView } from "../../protocol";
import { range } from "../../range";
import { DeviceButtons } from "../../ui/controls/DeviceButtons";
import { useTune } from "../../ui/device/sound";
import { LinkNotice, NotLinked } from "../../ui/link/linkNews";
import { ClassInvitation } from "../ClassInvitation";
import { Eyes } from "../Eyes";
import { useClassLink } from "../link";
import { LessonSummary } from "../report/LessonSummary";
import { TimeLeft } from "../TimeLeft";
import { activityName, className } from "../wording";
import { Hatchery, Hatchling, hatchedIn } from "./Hatchery";
import { Seating } from "./Seating";
import { Shelf } from "./Shelf";

/** For the whole room to see: no secrets, and no child's score. */
export function Projector({ code }: { code: string }) {
  const link = useClassLink<ProjectorView>(code, null);
  const { view, shutOut } = link;
  if (shutOut || !view) return <NotLinked link={link} finding={t("class.connecting")} />;
  return (
    <Scene>
      <Page view={view} receivedAt={link.receivedAt} />
      <LinkNotice link={link} />
    </Scene>
  );
}

function Page({ view, receivedAt }: { view: ProjectorView; receivedAt: number }) {
  const { lesson } = view;
  const over = lesson?.stage === "ended" || lesson?.all_finished;
  const made = lesson?.together ? lesson.together.potions + lesson.together.sets_guessed : 0;
  const count = view.tables.reduce((sum, table) => sum + table.faces.length, 0);
  useTune(count && !over ? "card" : null, count);
  useTune(made && !over ? "brew" : null, made);
  useTune(lesson?.eyes_on_me ? "call" : null, String(lesson?.eyes_on_me));
  useTune(over ? "fanfare" : null, String(over));

  if (lesson?.eyes_on_me) return <Eyes />;
  if (over && lesson?.together) {
    return (
      <main>
        <LessonSummary
          summary={lesson.together}
          hatchlings={range(0, hatchedIn(lesson) - 1).map((egg) => (
            <Hatchling key={egg} lesson={lesson} egg={egg} />
          ))}
        />
      </main>
    );
  }
  const playing = lesson && !over && lesson.stage !== "gathering" ? lesson : null;
  return (
    <main class="projector" data-playing={playing ? true : undefined}>
      <header>
        <h1>{headline(view, playing)}</h1>
        {playing && <TimeLeft lesson={playing} receivedAt={receivedAt} />}
        <DeviceButtons />
      </header>
      <section class="paper" aria-label={t("class.code")}>
        <ClassInvitation code={view.code} anyoneIn={count > 0} />
      </section>
      {playing && !playing.side_by_side && <Shelf lesson={playing} />}
      {playing?.goal ? (
        <Hatchery
          lesson={playing}
          goal={playing.goal}
          faces={view.tables.flatMap(({ faces }) => faces)}
        />
      ) : count === 0 ? (
        <div class="projector-empty">
          <Cauldron />
          <p>{t(lesson ? "projector.nobody" : "pupil.no_lesson")}</p>
        </div>
      ) : (
        <Seating tables={view.tables} />
      )}
      {lesson && (
        <footer>
          <bdi>{className(view)}</bdi>
          <span>{activityName(lesson.activity)}</span>
          <span>{t("projector.in", { count })}</span>
        </footer>
      )}
    </main>
  );
}

function headline(view: ProjectorView, playing: LessonView | null): string {
  if (!playing) return view.lesson ? t("projector.join") : className(view);
  const { potions = 0, sets_guessed = 0, served = 0 } = playing.together ?? {};
  if (playing.goal) return served ? t("summary.served", { count: served }) : t("hatch.title");
  if (playing.side_by_side) return activityName(playing.activity);
  if (potions) return t("projector.potions", { count: potions });
  return sets_guessed ? t("projector.guessed", { count: sets_guessed }) : t("projector.begun");
}
