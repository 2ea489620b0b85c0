import type { Translation } from "../../../../locales/messages";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  "giant.guess.title": "Whotz: класс угадывает",
  "giant.guess": "Сколько получится?",
  "giant.describe.title": "Whotz: класс объясняет",
  "giant.turn_round": "Кто отвернётся?",
  "giant.back_turned": "Один встаёт спиной к доске и угадывает по подсказкам класса.",
  "giant.describe": "Объясните ответ без чисел!",
  "giant.no_numbers": "Вспомните лапы, колёса, пальцы, дни…",
  "giant.example": "Например, так:",
};
