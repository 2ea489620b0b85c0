import type { Translation } from "../../locales/messages";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  "shelf.drink": "Выпить: {name}",
  "shelf.missing": "{name}: ещё впереди",
  "shelf.everyday": "Сварены из карт",
  "shelf.rare": "Найдены на тропинке",
  "shelf.count": "{won} из {all}",
};
