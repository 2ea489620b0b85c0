import type { Catalogue } from "../messages";

export const print = {
  "print.title": "Распечатать игру",
  "print.game": "Игра",
  "print.with_rules": "Лист с правилами",
  "print.with_cards": "Карточки для вырезания",
  "print.save_ink": "Экономить чернила",
  "print.print": {
    one: "Напечатать {count} страницу",
    few: "Напечатать {count} страницы",
    many: "Напечатать {count} страниц",
    other: "Напечатать {count} страницы",
  },
  "print.advice":
    "Подходит для A4 и Letter, в цвете и без. Печатайте с одной стороны, лучше на плотной бумаге, чтобы числа не просвечивали.",
  "print.nothing": "Включите лист с правилами или карточки.",
  "print.cut": "Лист {sheet} из {sheets}. Режьте по пунктиру.",
  "print.set_up.title": "Подготовка",
} satisfies Catalogue;
