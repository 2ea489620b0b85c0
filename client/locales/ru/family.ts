export const family = {
  "age.ask": "Сколько тебе лет?",
  "age.years": {
    one: "{count} год",
    few: "{count} года",
    many: "{count} лет",
    other: "{count} года",
  },
};
