import type { Translation } from "../../locales/messages";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  "shelf.drink": "Beber: {name}",
  "shelf.missing": "{name}, por conseguir",
  "shelf.everyday": "Hechas con cartas",
  "shelf.rare": "Ganadas en el camino",
  "shelf.count": "{won} de {all}",
};
