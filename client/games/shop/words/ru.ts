import type { Translation } from "../../../locales/messages";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  "home.shop": "Лавка зелий",
  "game.shop": "Лавка зелий",
  "game.shop.about": "Вместе готовьте зелья для гостей.",
  "shop.open": "Открыть лавку",
  "shop.served": {
    one: "{count} довольный гость!",
    few: "{count} довольных гостя!",
    many: "{count} довольных гостей!",
    other: "{count} довольных гостя!",
  },
  "shop.checked": "Всё готово!",
  "setting.minutes": "Длительность",
  "setting.ticked": "Примеры",
  "ending.cauldron_full": "Котёл полон.",
  "ending.race_run": "Гонка окончена.",
  "ending.check_done": "Это был последний вопрос.",
  "merit.first_time": {
    one: "{count} заказ с первого раза",
    few: "{count} заказа с первого раза",
    many: "{count} заказов с первого раза",
    other: "{count} заказа с первого раза",
  },
  "merit.kept_going": {
    one: "{count} трудный заказ доведён до конца",
    few: "{count} трудных заказа доведены до конца",
    many: "{count} трудных заказов доведено до конца",
    other: "{count} трудных заказа доведены до конца",
  },
  "merit.served": {
    one: "{count} гость получил зелье",
    few: "{count} гостя получили зелья",
    many: "{count} гостей получили зелья",
    other: "{count} гостя получили зелья",
  },
  "merit.answered": {
    one: "{count} вопрос позади",
    few: "{count} вопроса позади",
    many: "{count} вопросов позади",
    other: "{count} вопроса позади",
  },
  "home.shop.about": "Вместе готовьте зелья для гостей.",
  "shelf.best.shop": {
    one: "Лавка зелий: {count} гость",
    few: "Лавка зелий: {count} гостя",
    many: "Лавка зелий: {count} гостей",
    other: "Лавка зелий: {count} гостя",
  },
  "class.activity.shop": "Лавка зелий: {topic}",
  "teach.game.shop": "Играют все сразу. У каждого свои гости, а котёл один на весь класс.",
  "report.topic.shop": "«{topic}» в лавке зелий",
  "lesson.topic.shop-own-level": "Все сразу",
  "lesson.practises.shop-own-level": "Все четыре действия, у каждого на своём уровне.",
  "lesson.topic.shop-tables-check": "Репетиция проверки умножения",
  "lesson.practises.shop-tables-check": "25 примеров по 6 секунд. Результаты видите только вы.",
};
