import type { VNode } from "preact";
import { everyGame } from "../games/catalogue";
import type { LessonEnding } from "../protocol";

/** A picture of each thing that the class has won in a lesson, with a key that stays its own. */
export function trophiesOf(together: LessonEnding): { key: string; picture: VNode }[] {
  return everyGame.flatMap(({ name, lesson }) =>
    lesson.trophies(together).map((picture, index) => ({ key: `${name} ${index}`, picture })),
  );
}
