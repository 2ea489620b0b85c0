export const en = {
  "home.shop": "Potion shop",
  "game.shop": "Potion shop",
  "game.shop.about": "Serve your own customers, together.",
  "shop.open": "Open the shop",
  "shop.served": { one: "{count} happy customer!", other: "{count} happy customers!" },
  "shop.checked": "All done!",
  "setting.minutes": "Length",
  "setting.ticked": "Sums",
  "ending.cauldron_full": "The cauldron is full.",
  "ending.race_run": "The race is over.",
  "ending.check_done": "That was the last question.",
  "merit.first_time": {
    one: "Got {count} order right first time",
    other: "Got {count} orders right first time",
  },
  "merit.kept_going": {
    one: "Kept going with {count} tricky order",
    other: "Kept going with {count} tricky orders",
  },
  "merit.served": { one: "Served {count} customer", other: "Served {count} customers" },
  "merit.answered": {
    one: "Worked through {count} question",
    other: "Worked through {count} questions",
  },
  "home.shop.about": "Serve your own customers, together.",
  "shelf.best.shop": {
    one: "Potion shop: {count} customer",
    other: "Potion shop: {count} customers",
  },
  "class.activity.shop": "Potion shop: {topic}",
  "teach.game.shop":
    "Everybody at once. Each child serves their own customers, and the class fills one cauldron.",
  "report.topic.shop": "“{topic}” in the potion shop",
  "lesson.topic.shop-own-level": "Everybody at once",
  "lesson.practises.shop-own-level": "All four operations, at each child’s own level.",
  "lesson.topic.shop-tables-check": "Tables check rehearsal",
  "lesson.practises.shop-tables-check": "25 products of 6 seconds each. Only you see the marks.",
};

type English = typeof en;

declare module "../../../locales/messages" {
  interface Messages extends English {}
}
