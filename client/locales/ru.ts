// Children are "ты" and adults "вы". A name arrives in the nominative and of unknown gender, so it
// only ever stands as a subject in the present or future, as an address, or beside a colon.
// Glossary: potion зелье, brew сварить, bug жук, total ответ (a Numerus one, сумма), clue загадка,
// hint подсказка, describe объяснять, foul нарушение, ruling уточнение, host хозяин игры,
// leader ведущий, creature герой, practice game игра по очереди, number fact пример.

import type { en } from "./en";
import type { Translation } from "./messages";
import { family } from "./ru/family";
import { learning } from "./ru/learning";
import { print } from "./ru/print";
import { refusals } from "./ru/refusals";
import { rooms } from "./ru/rooms";
import { server } from "./ru/server";
import { settings } from "./ru/settings";
import { shelf } from "./ru/shelf";

export const ru: Translation<typeof en> = {
  ...family,
  ...learning,
  ...print,
  ...refusals,
  ...rooms,
  ...server,
  ...settings,
  ...shelf,
};
