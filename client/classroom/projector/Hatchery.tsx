import "./Hatchery.css";
import { useRef } from "preact/hooks";
import { GreatCauldron } from "../../art/brewing/GreatCauldron";
import { Confetti } from "../../art/Confetti";
import { Figure } from "../../art/creatures/Figure";
import { t } from "../../locales/words";
import { type Creature, everyHat, type Face, type LessonView } from "../../protocol";
import { range } from "../../range";
import { useTune } from "../../ui/device/sound";
import { Avatar } from "../../ui/pieces/Avatar";
import { useFresh } from "../../ui/timers";
import { tintOf } from "../../ui/tint";

const FROM_EGGS: readonly Creature[] = [
  "dragon",
  "chick",
  "axolotl",
  "penguin",
  "turtle",
  "unicorn",
  "owl",
  "octopus",
  "frog",
  "crab",
  "whale",
];
const HATCHING_MS = 7000;
const MOST_HATCHLINGS = 12;

/** Nothing is left to luck: a lesson's eggs always hold the same, and the next lesson's others. */
function creatureIn(lesson: LessonView, egg: number): Creature {
  return FROM_EGGS[((lesson.number - 1) * 3 + egg) % FROM_EGGS.length] as Creature;
}

export function hatchedIn({ together, goal }: LessonView): number {
  return goal ? Math.floor((together?.served ?? 0) / goal) : 0;
}

export function Hatchling({ lesson, egg }: { lesson: LessonView; egg: number }) {
  return (
    <span class="art hatchling" data-tint={tintOf(egg + lesson.number)}>
      <Figure
        creature={creatureIn(lesson, egg)}
        hat={everyHat[(lesson.number + egg * 4) % everyHat.length]}
        mood="cheering"
      >
        <path
          d="M16 100l11 9 11-11 12 11 12-11 11 11 11-9q2 30-34 30t-34-30z"
          fill="#fff4dc"
          stroke="var(--cork)"
          stroke-width="1.5"
        />
      </Figure>
    </span>
  );
}

/** One great cauldron for the class, with an egg in it that hatches each time that it is full. */
export function Hatchery(props: { lesson: LessonView; goal: number; faces: readonly Face[] }) {
  const { lesson, goal, faces } = props;
  const [served, hatched] = [lesson.together?.served ?? 0, hatchedIn(lesson)];
  const onArrival = useRef(hatched).current;
  const hatching = useFresh(hatched, HATCHING_MS) && hatched > onArrival;
  const eggs = range(0, hatched - Number(hatching) - 1).slice(-MOST_HATCHLINGS);
  useTune(served ? "bubble" : null, served);
  useTune(hatching ? "fanfare" : null, hatched);
  const nest = (side: number) => (
    <div class="nest" data-crowded={eggs.length > 4 || undefined}>
      {eggs.map((egg) => egg % 2 === side && <Hatchling key={egg} lesson={lesson} egg={egg} />)}
    </div>
  );
  return (
    <section class="hatchery" aria-label={t("hatch.title")}>
      {hatching && <Confetti />}
      {nest(0)}
      <div class="hatchery-pot">
        <GreatCauldron
          full={hatching ? 100 : ((served % goal) * 100) / goal}
          lot={hatched - Number(hatching)}
          moment={served}
          egg
        >
          {hatching && (
            <span class="hatching">
              <Hatchling lesson={lesson} egg={hatched - 1} />
            </span>
          )}
        </GreatCauldron>
      </div>
      {nest(1)}
      <p>
        {hatching
          ? t("hatch.hatched", { creature: t(`creature.${creatureIn(lesson, hatched - 1)}`) })
          : t("hatch.to_go", { count: goal - (served % goal) })}
      </p>
      <div class="hatchery-class" aria-hidden="true">
        {faces.map(({ id, creature }) => (
          <Avatar key={id} creature={creature} beaming={hatching} />
        ))}
      </div>
    </section>
  );
}
