import type { Catalogue } from "../messages";

export const shelf = {
  "shelf.open": "Полка",
  "shelf.title": "Твоя полка с зельями",
  "shelf.empty": "Зелий пока нет. Играй в Numerus, и все твои зелья будут здесь.",
  "shelf.path": "Тропинка",
  "shelf.new": {
    one: "{count} новое зелье на полку!",
    few: "{count} новых зелья на полку!",
    many: "{count} новых зелий на полку!",
    other: "{count} нового зелья на полку!",
  },
  "shelf.new_best": "Твой новый рекорд!",

  "potion.row": "Зелья",
} satisfies Catalogue;
