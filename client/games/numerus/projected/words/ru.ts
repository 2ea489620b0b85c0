import type { Translation } from "../../../../locales/messages";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  "giant.title": "Numerus с большими картами",
  "giant.add": {
    one: "Какая {count} карта даёт {number}?",
    few: "Какие {count} карты дают {number}?",
    many: "Какие {count} карт дают {number}?",
    other: "Какие {count} карты дают {number}?",
  },
  "giant.times": "Что умножить, чтобы вышло {number}?",
  "giant.cards": "Зелье {number}. Карты: {values}",
};
